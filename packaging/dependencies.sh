#!/bin/sh
# Installs whichever Debian or Ubuntu packages of the named groups are missing.
# Usage: packaging/dependencies.sh build|test|windows|ci ...
set -eu

packages_of() {
  case $1 in
    build) echo g++ make cmake pkg-config gettext libwxgtk3.2-dev libgtk-3-dev librsvg2-bin \
      libboost-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev libuchardet-dev libhwy-dev \
      libpugixml-dev libutf8proc-dev dpkg-dev xz-utils file fonts-noto-cjk ;;
    test) echo xvfb xauth xdotool openbox dbus-x11 at-spi2-core python3-pyatspi \
      adwaita-icon-theme librsvg2-common fonts-dejavu-core lintian appstream \
      desktop-file-utils shared-mime-info libglib2.0-bin rpm procps orca \
      fcitx5 fcitx5-chewing fcitx5-frontend-gtk3 x11-utils x11-xkb-utils weston bubblewrap \
      wl-clipboard poppler-utils ;;
    windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev icoutils nsis ;;
    ci) echo clang-format-16 clang-tidy-16 shellcheck flake8 mypy ccache wine wine64 llvm-16 icnsutils \
      g++-aarch64-linux-gnu qemu-user libc++-16-dev ninja-build ;;
    *) echo "Unknown group '$1'. Usage: $0 build|test|windows|ci ..." >&2 && exit 2 ;;
  esac
}

wanted=
for group in "${@:-build}"; do
  wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed. Needed are the likes of:$wanted" >&2
  exit 0
fi

missing=
for package in $wanted; do
  if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
    missing="$missing $package"
  fi
done
[ -n "$missing" ] || exit 0

echo "Installing missing packages:$missing"
as_root=
if [ "$(id -u)" -ne 0 ]; then
  as_root=sudo
  if ! command -v sudo >/dev/null; then
    echo "sudo is not available. As root, run: apt-get install$missing" >&2
    exit 1
  fi
fi
$as_root apt-get update -qq
# shellcheck disable=SC2086 # the list is meant to be split
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
