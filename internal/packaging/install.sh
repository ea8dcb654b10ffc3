#!/bin/sh
# Usage: install.sh [--uninstall] [PREFIX]
# Installs Edgewise from the folder of this script, by default into ~/.local.
set -eu

files="bin/edgewise
share/applications/edgewise.desktop
share/mime/packages/edgewise.xml
share/icons/hicolor/256x256/apps/edgewise.png
share/icons/hicolor/scalable/apps/edgewise.svg
share/man/man1/edgewise.1
share/bash-completion/completions/edgewise
share/fish/vendor_completions.d/edgewise.fish
share/zsh/site-functions/_edgewise
share/doc/edgewise"

uninstall=false
if [ "${1:-}" = --uninstall ]; then uninstall=true; shift; fi
prefix=${1:-$HOME/.local}
case $prefix in
\~ | \~/*) prefix=$HOME${prefix#?} ;;
/*) ;;
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
source=$(dirname "$0")
launcher=$source/share/applications/edgewise.desktop
applications=$root/share/applications

# quoted prints a word for Exec. The Desktop Entry Specification escapes it
# twice: as an argument in quotes, and then as a string.
quoted() {
	printf '"%s"\n' "$(printf '%s\n' "$1" | LC_ALL=C sed -z 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/\n$//; s/\n/\\n/g; s/\t/\\t/g; s/\r/\\r/g')"
}

# The launcher names the program in full, since the prefix may not be on the PATH.
command_line() {
	program=$prefix/bin/edgewise
	# shellcheck disable=SC2016
	case $program in
	*[=%]*) printf '%s\n' "sh -c $(quoted 'exec "$0" "$@"') $(quoted "$program")" ;; # a program's own path may have no =, nor for GLib a %
	*[!A-Za-z0-9/._-]*) quoted "$program" ;;
	*) echo "$program" ;; # xdg-open understands no quotes
	esac
}

# Where no default is set, the first program for a type is the default, and a
# launcher in the prefix comes before the system's. So ours does not claim the
# types of other programs, but is listed after those programs, if there are any.
offers() {
	! $uninstall || return 0
	sed -n 's/^X-Offered-MimeType=//p' "$launcher" | tr ';' '\n' | while read -r type; do
		! grep -qs "^$type=" "$associations" || continue
		others=$(
			IFS=:
			for folder in "$root/share" ${XDG_DATA_DIRS:-/usr/local/share:/usr/share}; do
				sed -n "s|^$type=||p" "$folder/applications/mimeinfo.cache" 2>/dev/null || true
			done | tr ';' '\n' | grep -vx '\(.*-\)\?edgewise.desktop\|' | tr '\n' ';'
		)
		[ -z "$others" ] || printf '%s\n' "$type=${others}edgewise.desktop;"
	done
}

list_offers() {
	associations=$applications/mimeapps.list
	heading='^\[Added Associations\]$'
	touch "$associations"
	sed -i --follow-symlinks '/;edgewise\.desktop;$/d' "$associations"
	lines=$(offers)
	if [ -n "$lines" ]; then
		grep -q "$heading" "$associations" || printf '\n[Added Associations]\n' >>"$associations"
		printf '%s\n' "$lines" | sed -i --follow-symlinks "/$heading/r /dev/stdin" "$associations"
	fi
	grep -v "$heading" "$associations" | grep -q . || rm "$associations"
}

if ! $uninstall && [ "$source" -ef "$root" ]; then
	printf 'install.sh: Edgewise is already in %s\n' "$root" >&2
	exit 1
fi
for file in $files; do
	rm -rf "${root:?}/$file"
	$uninstall && continue
	mkdir -p "$root/${file%/*}"
	cp -R "$source/$file" "$root/$file"
done

if $uninstall; then
	printf 'Removed Edgewise from %s\n' "$root"
else
	{ grep -v ^Exec= "$launcher" && printf 'Exec=%s %%F\n' "$(command_line)"; } >"$applications/edgewise.desktop"
	printf 'Installed %s\n' "$root/bin/edgewise"
fi

# These tell the desktop about "Open with", where it has them.
if [ -z "${DESTDIR:-}" ] && [ -d "$applications" ]; then
	update-mime-database "$root/share/mime" >/dev/null 2>&1 || true
	update-desktop-database "$applications" >/dev/null 2>&1 || true
	list_offers
fi
