# Reasons to stop before anything is changed.

# A 1 GB Pi reports about 900 MB, and a 512 MB one about 420.
SMALLEST_MEMORY_MB=700
# npm is the hungriest part of the build.
BUILD_MEMORY_MB=650
# Room on the card for each part, with its downloads.
TOOLS_SPACE_MB=300
BUILD_SPACE_MB=1200
NPM_CACHE_SPACE_MB=300
CHROMIUM_SPACE_MB=1200
TILTBOX_SPACE_MB=400

NODE_TO_BUILD='Node 20.19 or later (but not 21.0 to 22.11)'
WRITE_A_NEW_CARD='With Raspberry Pi Imager, write the newest "Raspberry Pi OS Lite (64-bit)" to the card, and start again.'

have() { command -v "$1" >/dev/null; }

check_user() {
  [ "$(id -u)" -eq 0 ] || stop 'The installer must run as root.' "Put sudo in front: sudo $0"
}

note_shared_user() {
  local uid
  uid=$(getent passwd tiltbox | cut -d: -f3) || return 0
  [ "$uid" -lt 1000 ] ||
    note 'Somebody logs in as "tiltbox", which is the name that the games run under. The games will have the rights of that login.'
}

check_system() {
  if ! have apt-get || ! have dpkg; then
    stop 'This system has no apt, so it is not Raspberry Pi OS or Debian.' \
      'To play on this computer, see "npm start" in README.md.'
  fi
  # Not uname: a Pi 4 runs a 64-bit kernel under the 32-bit system too.
  architecture=$(dpkg --print-architecture)
  case $architecture in
    arm64 | amd64) ;;
    armhf | armel | i386)
      stop "This is a 32-bit system ($architecture), and Tiltbox needs a 64-bit one. A 64-bit kernel alone is not enough." \
        "$WRITE_A_NEW_CARD"
      ;;
    *) stop "Tiltbox runs on arm64 and amd64, and this system is $architecture." 'Use a Raspberry Pi 4.' ;;
  esac
}

# Programs inherit the lock, so one that outlives a dropped connection still keeps a second run out.
take_lock() {
  exec 9>"$root/run/tiltbox-install.lock"
  flock --nonblock 9 ||
    stop 'The installer is already running, perhaps from a connection that was lost.' \
      "Wait for it to end, and then run it again. To watch it: tail -f $log"
}

# Adds up the named lines of /proc/meminfo.
memory_mb() {
  local name kb total=0
  while read -r name kb _; do
    if [[ " $* " == *" ${name%:} "* ]]; then total=$((total + kb)); fi
  done <"$root/proc/meminfo"
  echo $((total / 1024))
}

check_memory() {
  local total
  total=$(memory_mb MemTotal)
  [ "$total" -ge $SMALLEST_MEMORY_MB ] ||
    stop "This computer has $total MB of memory, and Tiltbox needs 1 GB." 'Use a Raspberry Pi 4. Every model has enough.'
}

check_memory_to_build() {
  local free
  free=$(memory_mb MemAvailable SwapFree)
  [ "$free" -ge $BUILD_MEMORY_MB ] ||
    stop "Only $free MB of memory is free, swap included, and building needs $BUILD_MEMORY_MB MB." \
      'Close other programs, and run the installer again. If Tiltbox is running, close it with: sudo systemctl stop tiltbox' \
      'Or build the package on another computer, and install it with --deb.'
}

check_space() {
  local free needed=$TILTBOX_SPACE_MB
  is_installed chromium || needed=$((needed + CHROMIUM_SPACE_MB))
  if [ -z "$deb" ]; then
    # The build is deleted before the install begins.
    needed=$(((needed > BUILD_SPACE_MB ? needed : BUILD_SPACE_MB) + NPM_CACHE_SPACE_MB))
    have npm || needed=$((needed + TOOLS_SPACE_MB))
  fi
  free=$(df --block-size=1M --output=avail "$root/var" | tail -n 1)
  [ $((free)) -ge $needed ] ||
    stop "The card has $((free)) MB free, and the install needs $needed MB." \
      'Delete some files ("sudo apt clean" often helps), or use a card of 16 GB or more. Then run the installer again.'
}

check_network() {
  update_package_lists && return
  # One dead source fails the update, though the others may hold all that is needed.
  local update_output=$output_from
  if can_download_a_package; then
    note 'apt could not fetch all of its lists, but it can download packages.'
    return
  fi
  output_from=$update_output
  stop_without_network
}

node_version() { node --version 2>/dev/null | tr -d v; }

# These are the versions that Vite runs on.
can_build_with() {
  dpkg --compare-versions "$1" ge 22.12 || { [[ $1 == 20.* ]] && dpkg --compare-versions "$1" ge 20.19; }
}

check_node_can_be_had() {
  local installed offered
  installed=$(node_version) || installed=''
  can_build_with "$installed" && return
  # Installing apt's Node would not help, because this one comes first on the PATH.
  if [ -n "$installed" ] && ! [ "$(command -v node)" -ef "$root/usr/bin/node" ]; then
    stop "Building needs $NODE_TO_BUILD, and $(command -v node) is $installed." \
      'Upgrade or remove that Node, and run the installer again.'
  fi
  offered=$(apt-cache policy nodejs | sed -En 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p')
  can_build_with "$offered" ||
    stop "Building needs $NODE_TO_BUILD, and this system offers ${offered:-none}." \
      "$WRITE_A_NEW_CARD" \
      'Or, to stay on Bookworm, build the package on another computer and install it with --deb.'
}

check_deb() {
  local identity
  identity=$(dpkg-deb --show --showformat="\${Package} \${Architecture}" "$deb" 2>/dev/null) || identity=''
  [ "${identity% *}" = tiltbox ] ||
    stop "$deb is not a Tiltbox package." "Give --deb a file like tiltbox_1.0.0_$architecture.deb."
  [ "${identity#* }" = "$architecture" ] ||
    stop "$deb is for ${identity#* }, and this system is $architecture." "Give --deb the file that ends in _$architecture.deb."
  logged dpkg-deb --contents "$deb" || stop "$deb is damaged or cut short." 'Copy it to the Pi again.'
}
