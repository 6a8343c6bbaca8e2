# Everything that goes through apt and dpkg.

export DEBIAN_FRONTEND=noninteractive
LOCK_TRIES=120

# A Pi runs apt by itself soon after it starts, and neither dpkg nor "apt-get update" waits for that.
when_apt_is_free() {
  local tries=0
  until logged "$@"; do
    output_has 'Could not get lock|locked by another process' || return 1
    [ $tries -gt 0 ] || note 'Waiting for another program that is using apt.'
    [ $((++tries)) -lt $LOCK_TRIES ] ||
      stop_with_output 'Another program has been using apt for ten minutes.' 'Restart the Pi, and run the installer again.'
    sleep 5
  done
}

apt_get() {
  when_apt_is_free apt-get --yes --no-install-recommends -o Acquire::Retries=2 -o Dpkg::Use-Pty=0 \
    -o Dpkg::Options::=--force-confdef -o Dpkg::Options::=--force-confold "$@"
}

package_status() { dpkg-query --show --showformat="\${Status}" "$1" 2>/dev/null || true; }

is_installed() { [[ $(package_status "$1") == *' ok installed' ]]; }

# Without --error-on, apt calls it a success when it reached no server at all.
update_package_lists() { apt_get update --error-on=any; }

can_download_a_package() {
  local folder status=0
  folder=$(mktemp -d)
  # apt downloads as this user, and warns of a folder that it cannot write to.
  chown _apt "$folder" 2>/dev/null || true
  logged env --chdir="$folder" apt-get download xz-utils || status=$?
  rm -rf "$folder"
  return $status
}

stop_without_network() {
  stop_with_output 'apt cannot download packages, so the Pi is probably not on the internet.' \
    'Plug in a network cable, or set up Wi-Fi with: sudo raspi-config' 'Then run the installer again.'
}

# An interrupted dpkg leaves packages half done, and apt then refuses all other work.
repair_packages() {
  [ -n "$(dpkg --audit 2>&1)$(ls "$root/var/lib/dpkg/updates")" ] || return 0
  note 'Finishing an install that was interrupted.'
  # apt would want to unpack it again, and has no server to get it from. Removal keeps scores and config.
  if [[ $(package_status tiltbox) =~ reinstreq|half-installed ]]; then
    when_apt_is_free dpkg --remove --force-remove-reinstreq tiltbox || true
  fi
  # This fails for packages that are half unpacked, which apt then fetches again.
  when_apt_is_free dpkg --force-confdef --force-confold --configure --pending || true
  apt_get install --fix-broken --no-remove ||
    stop_with_output 'apt could not finish the interrupted install.' \
      'Run "sudo apt --fix-broken install" and follow its advice. Then run the installer again.'
}

install_packages() {
  if ! apt_get install --download-only "$@"; then
    if output_has 'Failed to fetch'; then stop_without_network; fi
    stop_with_output 'apt cannot install what Tiltbox needs on this system.' "$WRITE_A_NEW_CARD"
  fi
  # A power cut must not leave apt with downloads that only look whole.
  sync
  apt_get install "$@" || stop_with_output 'apt could not finish installing.' 'Run the installer again.'
}

# A newer commit often has the same version number, which apt would take for nothing to do.
install_tiltbox() { install_packages --reinstall --allow-downgrades "$deb"; }
