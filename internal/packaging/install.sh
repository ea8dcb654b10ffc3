#!/bin/sh
# Usage: install.sh [--uninstall] [PREFIX]
# Installs Edgewise from the folder of this script, by default into ~/.local.
set -eu

files="bin/edgewise
share/applications/edgewise.desktop
share/mime/packages/edgewise.xml
share/icons/hicolor/256x256/apps/edgewise.png
share/icons/hicolor/scalable/apps/edgewise.svg
share/doc/edgewise"

uninstall=false
if [ "${1:-}" = --uninstall ]; then uninstall=true; shift; fi
prefix=${1:-$HOME/.local}
case $prefix in
"~/"*) prefix=$HOME/${prefix#"~/"} ;;
/*) ;;
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
source=$(cd "$(dirname "$0")" && pwd)

if ! $uninstall && [ "$source" -ef "$root" ]; then
	echo "install.sh: Edgewise is already in $root" >&2
	exit 1
fi
for file in $files; do
	rm -rf "${root:?}/$file"
	$uninstall && continue
	mkdir -p "$(dirname "$root/$file")"
	cp -R "$source/$file" "$root/$file"
done

if $uninstall; then
	echo "Removed Edgewise from $root"
else
	# The launcher names the program in full: the prefix may not be on the PATH.
	while IFS= read -r line; do
		case $line in
		Exec=*) printf 'Exec="%s/bin/edgewise" %%F\n' "$prefix" ;;
		*) printf '%s\n' "$line" ;;
		esac
	done <"$source/share/applications/edgewise.desktop" >"$root/share/applications/edgewise.desktop"
	echo "Installed $root/bin/edgewise"
fi

# These tell the desktop about "Open with", where it has them.
if [ -z "${DESTDIR:-}" ]; then
	update-mime-database "$root/share/mime" >/dev/null 2>&1 || true
	update-desktop-database "$root/share/applications" >/dev/null 2>&1 || true
fi
