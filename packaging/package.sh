#!/bin/bash
# Installs what is missing, and builds one system's self-contained packages in build/SYSTEM.
# Usage: packaging/package.sh windows|linux|macos [CMAKE_OPTION...]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/cache.sh
. packaging/cache.sh

system=${1:-}
options=(-DBUILD_TESTING=OFF)
case $system in
  windows)
    packaging/dependencies.sh build windows
    options+=(--toolchain "$PWD/packaging/cmake/mingw-w64.cmake")
    ;;
  linux) packaging/dependencies.sh build ;;
  macos)
    brew install cmake boost gettext librsvg libicns cli11 nlohmann-json utf8cpp
    ;;
  *) echo "Usage: $0 windows|linux|macos [CMAKE_OPTION...]" >&2 && exit 2 ;;
esac

libraries=$(packaging/static_libraries.sh "$system")
unpack_source pugixml
options+=(-DGOMOKU_PUGIXML_SOURCE="$cache/source/pugixml")
cmake -S . -B "build/$system" "${options[@]}" -DGOMOKU_STATIC_LIBRARIES="$libraries" "${@:2}"
cmake --build "build/$system" --parallel "$(getconf _NPROCESSORS_ONLN)"
cd "build/$system"
cpack
