#!/bin/sh
# Runs a Windows console program in a Wine prefix of its own, made on first use.
# Usage: under_wine.sh PREFIX PROGRAM [ARGUMENT...]
set -eu
export WINEPREFIX="$1" WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
unset DISPLAY WAYLAND_DISPLAY
shift

# Started apart, Wine's services do not hold the test's output open; and one test makes the prefix
# while the others wait.
flock --close "$WINEPREFIX.lock" wine cmd /c exit </dev/null >/dev/null 2>&1
exec wine "$@"
