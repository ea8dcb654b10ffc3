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

# A module that a folder of ours replaces is our own code.
modules=$(CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not (or .Main (and .Replace (not .Replace.Version)))}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' .)
echo "$modules" | sort -u | while read -r module version folder; do
	[ -n "$module" ] || continue
	licences=$(cd "$folder" && find . -type f ! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' \
		\( -ipath '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/gofont/ttfs/README' \) | sort)
	[ -n "$licences" ] || { echo "notices.sh: $module has no licence file" >&2; exit 1; }
	echo "$licences" | while read -r file; do
		print_licence "$module $version: ${file#./}" "$folder/$file"
	done
done

# go-pdfium embeds PDFium already compiled, without the licence files of its parts.
print_licence "PDFium, as compiled into github.com/klippa-app/go-pdfium" - <<'END'
PDFium is copyright The PDFium Authors, under the 3-clause BSD licence and the
Apache License 2.0. It includes Abseil, Anti-Grain Geometry 2.3, Brotli,
FreeType (under the FreeType License), ICU, libjpeg-turbo, Little CMS, OpenJPEG
and zlib, among others. Their terms are with its source, at
https://pdfium.googlesource.com/pdfium/.

Portions of this software are copyright The FreeType Project (www.freetype.org).
All rights reserved. This software is based in part on the work of the
Independent JPEG Group.

The Apache License 2.0 is given in full above, under wazero. Any terms that
follow are from Debian's packages of the same libraries, and also cover build
scripts and tools that are not in this program.
END

# Debian's packages of the same libraries have the text of their terms.
for library in libbrotli1 libfreetype6 'libicu[0-9]*' 'libjpeg*turbo*' liblcms2-2 libopenjp2-7 zlib1g; do
	# shellcheck disable=SC2086
	set -- /usr/share/doc/$library/copyright
	if [ -f "$1" ]; then
		print_licence "A part of PDFium, as $1 gives its terms" "$1"
	else
		echo "notices.sh: the terms of $library, a part of PDFium, are named but not given" >&2
	fi
done
