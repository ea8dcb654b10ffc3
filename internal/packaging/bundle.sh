#!/bin/sh
# Usage: bundle.sh windows|darwin FYNE_TOOL VERSION
# Writes a zip for Windows or macOS into dist/.
set -eu
system=$1 fyne=$PWD/$2 version=$3 dist=$PWD/dist
if [ "$system" = darwin ] && [ "$(uname)" != Darwin ]; then
	echo "The macOS bundle can only be built on a Mac." >&2
	exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
out=$work/Edgewise
mkdir -p "$dist" "$out" "$work/source"

GOOS=$system sh "$(dirname "$0")/notices.sh" >"$out/THIRD-PARTY-NOTICES.txt"
cp -R README.md docs "$out/"

# Fyne's tool rewrites FyneApp.toml, so it gets a copy of the source.
cp -R main.go go.mod go.sum FyneApp.toml app assets engine internal widgets "$work/source/"
cd "$work/source"

case $system in
windows)
	# A windowed program has no console, so the commands get a program of their own.
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -ldflags '-s -w' -o "$out/console/edgewise.exe" .
	CC=x86_64-w64-mingw32-gcc GOARCH=amd64 "$fyne" package --os windows --release
	mv ./*.exe "$out/Edgewise.exe"
	archive=$dist/edgewise-$version-windows-amd64.zip
	;;
darwin)
	"$fyne" package --os darwin --release
	plutil -insert CFBundleDocumentTypes -json "$(cat internal/packaging/documents.json)" Edgewise.app/Contents/Info.plist
	mv Edgewise.app "$out/"
	cp "$out/THIRD-PARTY-NOTICES.txt" "$out/Edgewise.app/Contents/Resources/"
	archive=$dist/edgewise-$version-macos-$(go env GOARCH).zip
	;;
esac
rm -f "$archive"
cd "$work" && zip -qry "$archive" Edgewise
echo "Wrote $archive"
