#!/bin/sh
# Installs what is missing, builds the game and starts it with the given arguments.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/packaging/dependencies.sh" build
if [ ! -f "$root/build/Makefile" ] && [ ! -f "$root/build/build.ninja" ]; then
  cmake -S "$root" -B "$root/build" -DBUILD_TESTING=OFF
fi
cmake --build "$root/build" --parallel "$(nproc)" --target wxgomoku
exec "$root/build/bin/wxgomoku" "$@"
