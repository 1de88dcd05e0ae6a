#!/bin/sh
# Runs a command on a desktop of its own: X server, window manager, session bus and home folder.
set -eu
if [ "${1:-}" = --inside ]; then
  shift
  ready=$HOME/window-manager-ready
  openbox --startup "touch $ready" >/dev/null 2>&1 &
  for _ in $(seq 200); do
    [ -e "$ready" ] || sleep 0.05
  done
  exec "$@"
fi

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
mkdir -m 700 "$HOME/run"
unset LANGUAGE LC_ALL LC_MESSAGES NO_AT_BRIDGE WAYLAND_DISPLAY GDK_SCALE GTK_THEME GTK_IM_MODULE \
  GTK_MODULES XMODIFIERS XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
export HOME LANG=C.UTF-8 GDK_BACKEND=x11 XDG_RUNTIME_DIR="$HOME/run" GSETTINGS_BACKEND=memory \
  GIO_USE_VFS=local PYTHONDONTWRITEBYTECODE=1

# Xvfb picks a free display itself, which cannot collide with a test running beside this one.
mkfifo "$HOME/display"
Xvfb -displayfd 3 -screen 0 "${SCREEN:-1600x1400}x24" -nolisten tcp -noreset \
  3>"$HOME/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$HOME"' EXIT
DISPLAY=:$(head -n 1 "$HOME/display") dbus-run-session -- "$0" --inside "$@"
