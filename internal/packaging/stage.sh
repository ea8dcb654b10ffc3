#!/bin/sh
# Usage: stage.sh FOLDER
# Lays out the files of a Linux installation, as they stand under a prefix.
set -eu
stage=$1
here=$(dirname "$0")
umask 022

rm -rf "$stage"
install -D -s bin/edgewise "$stage/bin/edgewise"
install -D -m 644 "$here/edgewise.desktop" "$stage/share/applications/edgewise.desktop"
install -D -m 644 "$here/mime.xml" "$stage/share/mime/packages/edgewise.xml"
install -D -m 644 assets/icon.png "$stage/share/icons/hicolor/256x256/apps/edgewise.png"
install -D -m 644 assets/icon.svg "$stage/share/icons/hicolor/scalable/apps/edgewise.svg"

generate() { # FILE ARGUMENT...
	file=$stage/share/$1
	shift
	mkdir -p "${file%/*}"
	bin/edgewise "$@" >"$file"
}
generate man/man1/edgewise.1 __man
generate bash-completion/completions/edgewise completion bash
generate fish/vendor_completions.d/edgewise.fish completion fish
generate zsh/site-functions/_edgewise completion zsh

install -D -m 644 README.md "$stage/share/doc/edgewise/README.md"
cp -R docs "$stage/share/doc/edgewise/"
sh "$here/notices.sh" >"$stage/share/doc/edgewise/THIRD-PARTY-NOTICES.txt"
install "$here/install.sh" "$stage/install.sh"
