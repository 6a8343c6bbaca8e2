#!/bin/bash
# Builds Tiltbox from this clone, installs it, and has it start at boot. docs/install.md is the manual.
# "sh install.sh" would run it in dash.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
set -euo pipefail
umask 022

clone=$(dirname "$(readlink -f "$0")")
# Empty on a real computer. The tests name a folder that stands for one.
root=${TILTBOX_TEST_ROOT:-}
# Plain "su" leaves these out.
export PATH=$PATH:$root/usr/sbin:$root/sbin
# The messages of apt and git are read below, so they must be in English.
export LC_ALL=C

. "$clone/deploy/installer/options.sh"
. "$clone/deploy/installer/output.sh"
. "$clone/deploy/installer/checks.sh"
. "$clone/deploy/installer/apt.sh"
. "$clone/deploy/installer/clone.sh"
. "$clone/deploy/installer/build.sh"
. "$clone/deploy/installer/startup.sh"

read_options "$@"
check_user
check_system
take_lock
open_log
if [ -n "$deb" ]; then steps=3; else steps=7; fi

step 'Checking this computer'
check_memory
note_shared_user
unlock_if_read_only
remove_build
check_space
if [ -n "$deb" ]; then
  check_deb
  update_package_lists || note 'apt could not fetch its lists. Trying with what is here.'
else
  check_memory_to_build
  check_network
  check_node_can_be_had
  step 'Looking for a newer Tiltbox'
  update_clone "$@"
fi
ask_about_desktop
ask_about_read_only
repair_packages

if [ -z "$deb" ]; then
  step 'Installing the build tools'
  install_build_tools
  step 'Downloading the npm packages'
  download_npm_packages
  step 'Building Tiltbox'
  build_deb
fi

step 'Installing Tiltbox, Chromium and the rest'
install_tiltbox
remove_build

step 'Setting up how the box starts'
set_up_start
finish
