#!/bin/sh
# Installs what is missing, builds everything and runs every test. It needs no display.
# Arguments go to CMake's configure step.
set -eu
cd "$(dirname "$0")/.."

packaging/dependencies.sh build test
cmake -S . -B build -DBUILD_TESTING=ON "$@"
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --output-on-failure --parallel "$(nproc)"
