#!/bin/sh
# Prints the licences of Go and of every module linked into the program for
# $GOOS, with those of the fonts and C libraries that the modules carry.
set -eu

print_licence() { # TITLE FILE
	printf '\n================================================================\n%s\n\n' "$1"
	cat "$2"
}

echo "Edgewise includes the following software, under these terms."
goroot=$(go env GOROOT)
for licence in "$goroot/LICENSE" /usr/share/doc/golang-*-go/copyright; do # Debian moves it
	if [ -f "$licence" ]; then print_licence "The Go standard library" "$licence"; break; fi
done

modules=$(CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' .)
echo "$modules" | sort -u | while read -r module version folder; do
	[ -n "$module" ] || continue
	licences=$(cd "$folder" && find . -type f ! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' \
		\( -ipath '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/gofont/ttfs/README' \) | sort)
	[ -n "$licences" ] || { echo "notices.sh: $module has no licence file" >&2; exit 1; }
	echo "$licences" | while read -r file; do
		print_licence "$module $version: ${file#./}" "$folder/$file"
	done
done
