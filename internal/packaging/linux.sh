#!/bin/sh
# Usage: linux.sh STAGE VERSION
# Writes a tarball and a .deb of a staged installation into dist/.
set -eu
stage=$1 version=$2
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p dist

name=edgewise-$version-linux-$architecture
cp -R "$stage" "$work/$name"
tar -C "$work" --owner 0 --group 0 -czf "dist/$name.tar.gz" "$name"

mkdir -p "$work/root/DEBIAN" "$work/root/usr" "$work/debian"
cp -R "$stage/bin" "$stage/share" "$work/root/usr/"
touch "$work/debian/control" # dpkg-shlibdeps runs only beside one
libraries=$(cd "$work" && dpkg-shlibdeps -O root/usr/bin/edgewise 2>/dev/null)
cat >"$work/root/DEBIAN/control" <<CONTROL
Package: edgewise
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-The Edgewise developers}
Installed-Size: $(du -sk "$work/root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, libgl1-mesa-dri, shared-mime-info, hicolor-icon-theme
Recommends: desktop-file-utils
Section: education
Priority: optional
Description: stable discs in Reversi, and shortest paths in mazes
 Edgewise shows which Reversi discs can never flip and why, and lets you
 watch A* and its relatives solve mazes from text, pictures and road maps.
CONTROL
dpkg-deb --root-owner-group -Zxz -z3 --build "$work/root" "dist/edgewise_${version}_$architecture.deb"
