#!/bin/sh
# Usage: need.sh GROUP...
# Installs the missing Debian or Ubuntu packages of each group. On any other
# system it says what to install.
set -eu

debian_packages() {
	case $1 in
	build) echo ca-certificates gcc libc6-dev pkg-config libgtk-3-dev libgl-dev libxxf86vm-dev libgl1-mesa-dri ;;
	window-tests) echo xvfb xdotool xclip openbox x11-utils imagemagick librsvg2-bin poppler-utils ;;
	desktop-tests) echo xdg-utils libglib2.0-bin desktop-file-utils shared-mime-info dpkg-dev ;;
	notices) echo libbrotli1 libfreetype6 libicu-dev libjpeg-dev liblcms2-2 libopenjp2-7 zlib1g ;;
	deb) echo dpkg-dev ;;
	windows) echo gcc-mingw-w64-x86-64 zip ;;
	esac
}

is_present_elsewhere() {
	case $1/$(uname) in
	build/Linux) has cc pkg-config && pkg-config --exists gtk+-3.0 gl xxf86vm xcursor xrandr xinerama xi ;;
	build/*) has cc || has gcc ;;
	window-tests/Linux) has Xvfb xdotool xclip openbox xwininfo import ;;
	window-tests/*) true ;; # they run on Linux only
	desktop-tests/* | notices/*) true ;; # what lacks them says so
	deb/*) has dpkg-deb dpkg-shlibdeps ;;
	windows/*) has x86_64-w64-mingw32-gcc zip ;;
	esac
}

advice() {
	case $1/$(uname) in
	build/Darwin) echo "the Xcode command line tools: xcode-select --install" ;;
	build/Linux) echo "a C compiler, pkg-config, and the headers of GTK 3, OpenGL and X11:
  Fedora: sudo dnf install gcc pkgconf gtk3-devel mesa-libGL-devel libXxf86vm-devel
  Arch:   sudo pacman -S gcc pkgconf gtk3 mesa libxxf86vm" ;;
	build/*) echo "a C compiler (on Windows, MSYS2's mingw-w64-ucrt-x86_64-gcc)" ;;
	window-tests/*) echo "Xvfb, xdotool, xclip, openbox, xwininfo and ImageMagick" ;;
	deb/*) echo "dpkg-deb and dpkg-shlibdeps, from dpkg" ;;
	windows/*) echo "MinGW-w64's gcc for x86-64, and zip" ;;
	esac
}

has() {
	for program; do command -v "$program" >/dev/null || return 1; done
}

if ! has apt-get dpkg-query; then
	for group; do
		is_present_elsewhere "$group" || { echo "Please install $(advice "$group")" >&2; exit 1; }
	done
	exit 0
fi

missing=
for group; do
	for package in $(debian_packages "$group"); do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
	done
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
	has sudo || { echo "Please run, as root: apt-get install$missing" >&2; exit 1; }
	sudo=sudo
fi
echo "Installing$missing"
$sudo apt-get update -qq || true # one broken source need not stop the rest
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
