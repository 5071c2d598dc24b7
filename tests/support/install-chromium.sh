#!/bin/sh
# Finds Chromium or installs it: Debian's package as root, else Playwright's own download.
set -eu

for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome chromium-headless-shell; do
  if command -v "$name" >/dev/null; then exit 0; fi
done
if [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -q && apt-get install -qy chromium; then
  # The tests are quicker in this, where Debian has it.
  apt-get install -qy chromium-headless-shell || true
  exit 0
fi
playwright install chromium || {
  echo "Chromium is missing: install it from your package manager, or set CHROMIUM to its path." >&2
  exit 1
}
