#!/bin/sh
# Double-click this on macOS to start Forebode.
cd "$(dirname "$0")" || exit 1

stop() {
  printf '%s\n' "$@" "Press Enter to close."
  read -r _
  exit 1
}

# The python3 that comes with macOS is too old, so a newer one may go by its full name.
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" run.py "$@" || stop "Forebode has stopped."
    exit
  fi
done
stop "Forebode needs Python 3.11 or newer, and this computer has $(python3 --version 2>/dev/null || echo none)." \
  "Install it from https://www.python.org/downloads/ and double-click this file again."
