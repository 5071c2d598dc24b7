#!/bin/sh
# Installs those of the named Debian packages that are missing.
set -eu

for package in "$@"; do
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "$package is missing: on Debian, sudo apt-get install $*" >&2
    exit 1
  fi
  apt-get update -q
  DEBIAN_FRONTEND=noninteractive exec apt-get install -qy --no-install-recommends "$@"
done
