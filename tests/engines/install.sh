#!/bin/sh
# Finds Firefox, WebKitGTK and their drivers, and installs what is missing where it can.
set -eu
tools=$1
PATH="$tools/geckodriver/bin:$PATH"
has() { command -v "$1" >/dev/null; }

if ! { has firefox-esr || has firefox; } || ! has WebKitWebDriver || ! has xvfb-run || ! has xauth; then
  packages="firefox-esr webkit2gtk-driver xvfb xauth"
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    echo "Firefox, WebKitWebDriver or Xvfb is missing: on Debian, sudo apt-get install $packages" >&2
    exit 1
  fi
  apt-get update -q
  apt-get install -qy $packages
fi

if ! has geckodriver; then
  if has micromamba; then
    micromamba create -qy -p "$tools/geckodriver" -c conda-forge geckodriver
  else
    cargo install --locked --debug --root "$tools/geckodriver" geckodriver@0.36.0
  fi
fi
