#!/bin/sh
# Installs what a task needs and this machine lacks: npm packages, and on Debian and its relatives, system packages.
set -eu
cd "$(dirname "$0")/.."

avr='gcc-avr avr-libc arduino-core-avr arduino-builder'
task=${1:-}
case $task in
  run) needed='chromium' ;;
  test) needed="chromium socat xvfb xauth xdotool $avr qemu-system-x86 kmod gcc make libelf1 xz-utils git procps" ;;
  firmware) needed=$avr ;;
  case) needed='openscad xvfb xauth' ;;
  pictures) needed="chromium socat ffmpeg gifsicle openscad xvfb xauth $avr" ;;
  package) needed='xz-utils' ;;
  boot) needed='xz-utils qemu-system-x86 mmdebstrap debian-archive-keyring e2fsprogs openssh-client git' ;;
  printout) needed='chromium libreoffice-calc poppler-utils' ;;
  phones) needed='chromium firefox-esr iproute2' ;;
  arm64) needed='xz-utils socat qemu-user-static mmdebstrap debian-archive-keyring' ;;
  nodes) needed='socat mmdebstrap debian-archive-keyring' ;;
  install) needed='chromium xvfb xauth git' ;;
  windows) needed='chromium socat git wine wine64 binutils-mingw-w64-x86-64' ;;
  *)
    echo 'Usage: setup.sh run|test|firmware|case|pictures|package|boot|printout|phones|arm64|nodes|install|windows' >&2
    exit 2
    ;;
esac

say() { echo "tiltbox: $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

is_installed() {
  if [ "$1" = chromium ]; then
    for browser in "${TILTBOX_CHROMIUM:-chromium}" chromium-browser google-chrome-stable google-chrome microsoft-edge; do
      have "$browser" && return
    done
    return 1
  fi
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

apt_get() {
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" </dev/null >&2
}

install_system_packages() {
  missing=''
  for package in $needed; do
    is_installed "$package" || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  if ! have apt-get; then
    say "there is no apt here. If anything is missing, install this system's equivalents of:$missing"
    return 0
  fi
  as_root=''
  if [ "$(id -u)" -ne 0 ]; then
    if ! have sudo; then
      say "there is no sudo here. As root, run: apt-get install --no-install-recommends$missing"
      return 1
    fi
    as_root=sudo
  fi
  say "installing Debian packages${as_root:+ with sudo}:$missing"
  # One unreachable source fails the update, though the others may hold all that is needed.
  apt_get update || true
  # shellcheck disable=SC2086
  apt_get install --yes --no-install-recommends $missing && return
  say "apt could not install:$missing"
  return 1
}

if [ "$task" = run ]; then
  node scripts/setup/npm-packages.js
  # The kiosk may still run, in Electron or in a browser of the player's own.
  install_system_packages || true
else
  # Side by side, since each keeps only one core busy.
  node scripts/setup/npm-packages.js &
  npm_job=$!
  status=0
  install_system_packages || status=$?
  wait $npm_job
  exit $status
fi
