#!/bin/sh
# Usage: linux.sh STAGE VERSION
# Writes a tarball and a .deb of a staged installation into dist/.
set -eu
stage=$1 version=$2 dist=$PWD/dist
architecture=$(dpkg --print-architecture)
# A package's maintainer is whoever builds it, and Debian wants their address.
builder=$(git -c user.useConfigOnly=true var GIT_COMMITTER_IDENT 2>/dev/null | sed 's/>.*/>/')
maintainer=${MAINTAINER:-${builder:-The Edgewise developers}}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$dist" "$work/root/DEBIAN" "$work/root/usr" "$work/debian"

name=edgewise-$version-linux-$architecture
cp -R "$stage" "$work/$name"
tar -C "$work" --owner 0 --group 0 -czf "$dist/$name.tar.gz" "$name"

cp -R "$stage/bin" "$stage/share" "$work/root/usr/"
cd "$work/root/usr/share"
mv zsh/site-functions zsh/vendor-completions

# Where no default is set, a type goes to the launcher whose name sorts first,
# so the types of other programs get a hidden launcher that sorts last.
sed '/^#/d; /^MimeType=/d; s/^X-Offered-//; s/^StartupWMClass=.*/NoDisplay=true/' applications/edgewise.desktop >applications/zz-edgewise.desktop

cat >doc/edgewise/copyright <<COPYRIGHT
Edgewise is copyright its authors, who have not yet chosen a licence for it.

The libraries and fonts in the program have their own copyrights and terms,
which are in /usr/share/doc/edgewise/THIRD-PARTY-NOTICES.txt.
COPYRIGHT
cat >doc/edgewise/changelog <<CHANGELOG
edgewise ($version) unstable; urgency=medium

  * Edgewise $version. Its changes are in the history of its source.

 -- $maintainer  $(date -R ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"})
CHANGELOG
mkdir -p lintian/overrides
cat >lintian/overrides/edgewise <<'OVERRIDES'
# These are parts of PDFium, which runs as WebAssembly and so can link to nothing.
edgewise: embedded-library freetype [usr/bin/edgewise]
edgewise: embedded-library lcms2 [usr/bin/edgewise]
edgewise: embedded-library libjpeg [usr/bin/edgewise]
edgewise: embedded-library openjpeg [usr/bin/edgewise]
# Lintian exempts Go programs from this, but knows one only by its source package.
edgewise: hardening-no-pie [usr/bin/edgewise]
OVERRIDES
gzip -9n doc/edgewise/changelog man/man1/edgewise.1

cd "$work"
touch debian/control # dpkg-shlibdeps runs only beside one
libraries=$(dpkg-shlibdeps -O root/usr/bin/edgewise 2>/dev/null)
cd root
find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
cat >DEBIAN/control <<CONTROL
Package: edgewise
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk usr | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, libgl1-mesa-dri, shared-mime-info, hicolor-icon-theme
Recommends: desktop-file-utils
Section: education
Priority: optional
Description: stable discs in Reversi, and shortest paths in mazes
 Edgewise shows which Reversi discs can never flip and why, and lets you
 watch A* and its relatives solve mazes from text, pictures and road maps.
CONTROL
dpkg-deb --root-owner-group -Zxz -z3 --build . "$dist/edgewise_${version}_$architecture.deb"
