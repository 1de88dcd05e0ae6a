#!/bin/bash
# Builds the libraries that a self-contained package links statically, with no more of wxWidgets
# than the game uses, and prints the folder that holds them. The cache keeps them for this recipe.
# Usage: packaging/static_libraries.sh windows|linux|macos
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/cache.sh
. "$here/cache.sh"

system=${1:?Usage: $0 windows|linux|macos}
prefix=$cache/$system-$(cksum <"$0" | cut -d ' ' -f 1)
echo "$prefix"
[ ! -f "$prefix/complete" ] || exit 0
exec >&2
mkdir -p "$prefix/licences"

options=(-DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_POSITION_INDEPENDENT_CODE=ON
  -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$prefix"
  -DCMAKE_POLICY_VERSION_MINIMUM=3.5 --no-warn-unused-cli --log-level=error)
if [ "$system" = windows ]; then
  options+=(--toolchain "$here/cmake/mingw-w64.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
fi

# Usage: build NAME "LICENCE_FILE..." OPTION...
build() {
  local source=$cache/source/$1 files
  echo "Building $1 for $system, once."
  unpack_source "$1"
  cmake -S "$source" -B "$prefix/work/$1" "${options[@]}" "${@:3}"
  cmake --build "$prefix/work/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target install \
    >/dev/null
  read -ra files <<<"$2"
  (cd "$source" && cat origin.txt "${files[@]}") >"$prefix/licences/$1.txt"
}

build uchardet COPYING -DBUILD_SHARED_LIBS=OFF -DBUILD_BINARY=OFF
build utf8proc LICENSE.md -DBUILD_SHARED_LIBS=OFF
build highway LICENSE -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
# On Linux, GTK brings libpng.
if [ "$system" != linux ]; then
  build libpng1.6 LICENSE -DPNG_{SHARED,FRAMEWORK,TESTS,TOOLS,EXECUTABLES}=OFF
fi
build wxwidgets3.2 "docs/licence.txt docs/lgpl.txt 3rdparty/nanosvg/LICENSE.txt" \
  -DwxBUILD_SHARED=OFF -DwxBUILD_PRECOMP=ON -DwxUSE_{LIBPNG,ZLIB}=sys \
  -DwxUSE_{LIBJPEG,LIBTIFF,EXPAT,REGEX,OPENGL,LIBLZMA,LIBSDL,LIBNOTIFY,LIBMSPACK,XTEST}=OFF \
  -DwxUSE_{XML,XRC,STC,RICHTEXT,RIBBON,PROPGRID,AUI,HTML,WXHTML_HELP,WEBVIEW,MEDIACTRL}=OFF \
  -DwxUSE_{WEBREQUEST,SOCKETS,PROTOCOL,PROTOCOL_{FILE,FTP,HTTP},URL,FS_INET,IPC}=OFF \
  -DwxUSE_{DIALUP_MANAGER,DEBUGREPORT,GRID,SECRETSTORE,SPELLCHECK,DETECT_SM}=OFF \
  -DwxUSE_{UIACTIONSIMULATOR,MDI,MDI_ARCHITECTURE,DOC_VIEW_ARCHITECTURE}=OFF

rm -rf "$prefix/work"
touch "$prefix/complete"
