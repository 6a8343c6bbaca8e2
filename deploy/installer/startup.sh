# How the box starts: in place of a desktop or not, and on a read-only root or not.

# The box was read-only, and is writable only until its upgrade is done. Only the boot partition can remember that.
lock_again=$root/boot/firmware/tiltbox-read-only-after-upgrade
RUN_AGAIN_STATUS=3
must_restart=false
replace_desktop=false

# The clone's copy, because the installed Tiltbox may be too old to have one.
read_only() { sh "$clone/deploy/root/usr/sbin/tiltbox-read-only" "$@"; }

restart_if_allowed() {
  if $assume_yes || { can_ask && ask 'Restart now?' y; }; then
    say 'Restarting. This ends an ssh connection.'
    # The restart hangs up on this script, which is no interruption.
    trap '' HUP TERM
    systemctl reboot
  else
    say 'To restart, run: sudo reboot'
  fi
}

# Whatever is installed on a read-only root is gone at the next start.
unlock_if_read_only() {
  [ "$(findmnt --noheadings --output SOURCE /)" = overlayroot ] || return 0
  say 'This box has a read-only root, so an install takes two runs with a restart between them.'
  if [ "$root_choice" != writable ] && ! $assume_yes; then
    if ! can_ask || ! ask 'Make the root writable until the install is done?' y; then
      stop 'Nothing can be installed while the root is read-only.' 'Run the installer again with --yes to unlock it.'
    fi
  fi
  logged read_only off || stop_with_output 'The root could not be made writable.' 'The lines above say why.'
  if [ "$root_choice" = writable ]; then
    rm -f "$lock_again"
    say 'The root will be writable after a restart. To upgrade too, run the installer again then.'
  else
    touch "$lock_again" 2>/dev/null ||
      say 'The boot partition is write-protected, so the root will stay writable until you lock it again yourself.'
    say "Nothing is installed yet. After the restart, log in and run this again: sudo $0"
  fi
  sync
  restart_if_allowed
  exit $RUN_AGAIN_STATUS
}

ask_about_desktop() {
  [ -e "$root/etc/systemd/system/display-manager.service" ] && [ "$(systemctl get-default)" = graphical.target ] ||
    return 0
  say 'This computer starts a desktop, and Tiltbox needs the screen to itself.'
  if ! $assume_yes && ! { can_ask && ask 'Start Tiltbox in place of the desktop from now on?' n; }; then
    stop 'The desktop is left as it is, and nothing is installed.' \
      'To play on the desktop, see "npm start" in README.md. To replace it, run the installer with --yes.'
  fi
  replace_desktop=true
}

ask_about_read_only() {
  if [ -n "$root_choice" ]; then
    :
  elif [ -e "$lock_again" ] || read_only is-on; then
    root_choice=read-only
    note 'The root will be read-only again afterwards.'
  elif can_ask && read_only check 2>/dev/null; then
    cat <<EOF

A read-only root protects the SD card when the plug is pulled. Scores and Tiltbox's
settings are still kept. Any other change, such as a new Wi-Fi password, is forgotten
at each restart. If you are still building the box, say no: you can turn it on later.
EOF
    if ask 'Make the root read-only?' n; then root_choice=read-only; fi
    echo
  fi
  [ "$root_choice" != read-only ] || logged read_only check ||
    stop_with_output 'This computer cannot have a read-only root.' 'Put that right, or run the installer with --writable.'
}

set_up_start() {
  if $replace_desktop; then
    logged systemctl set-default multi-user.target || stop_with_output 'The desktop could not be turned off.' 'Run the installer again.'
    note 'The desktop is off. To have it back, remove Tiltbox and run: sudo systemctl set-default graphical.target'
    must_restart=true
  fi
  if [ "$root_choice" = read-only ]; then
    install_packages overlayroot busybox
    logged read_only on ||
      stop_with_output 'Tiltbox is installed, but the root could not be made read-only.' \
        'Put that right, and run: sudo tiltbox-read-only on'
    note 'The root will be read-only, and scores are kept on the boot partition.'
    must_restart=true
  else
    if read_only is-on; then
      logged read_only off || stop_with_output 'The root could not be left writable.' 'The lines above say why.'
    fi
    note 'The root is writable. To protect the card later, run: sudo tiltbox-read-only on'
  fi
  rm -f "$lock_again"
  sync
}

finish() {
  say ''
  if compgen -G "$root/boot/firmware/tiltbox-off*" >/dev/null; then
    say 'Tiltbox is installed, but it will not start until you delete tiltbox-off from /boot/firmware.'
  elif ! $must_restart && systemctl --quiet is-active tiltbox; then
    say 'Tiltbox is upgraded, and is running the new version.'
  else
    say 'Tiltbox is installed. After a restart, its menu comes up on the screen.'
    restart_if_allowed
  fi
}
