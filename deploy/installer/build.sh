# Builds the package in a fresh copy of the clone, so that nothing an interrupted run left behind is trusted.

# Not in /tmp, which Debian 13 keeps in memory.
cache=$root/var/cache/tiltbox-installer
build=$cache/build

remove_build() { rm -rf "$build" "$cache/tiltbox.deb"; }

install_build_tools() {
  local packages=(xz-utils)
  can_build_with "$(node_version || true)" || packages+=(nodejs)
  # A Node from elsewhere brings its own npm, and Debian's would clash with it.
  if ! have npm; then packages+=(npm); fi
  install_packages "${packages[@]}"
}

# npm's cache is kept for the next run. npm checks each file in it against package-lock.json.
in_build() {
  as_owner env --chdir="$build" npm_config_cache="$cache/npm" XDG_CACHE_HOME="$build/.cache" \
    npm_config_update_notifier=false "$@"
}

copy_clone() {
  tar -C "$clone" --anchored --exclude=./{.git,.cache,node_modules,dist,release,test-results} -cf - . |
    tar -C "$build" -xf -
}

download_npm_packages() {
  mkdir -p "$build" "$cache/npm"
  logged copy_clone || stop_with_output "The clone could not be copied to $build." 'Run the installer again.'
  chown -R --reference="$clone" "$build" "$cache/npm"
  # Every native module comes ready-built, so no package needs to run a script.
  logged in_build npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=http ||
    stop_with_output 'npm could not download its packages.' \
      'Check that the Pi is on the internet, and run the installer again. Some school networks block npm.'
}

build_deb() {
  local advice='If you changed the code, the lines above say what is wrong. If not, clone Tiltbox again and run its installer.'
  logged in_build npm run --silent build || stop_with_output 'The build failed.' "$advice"
  logged in_build node_modules/.bin/tsx scripts/package.ts --arch "$architecture" ${flavour:+--flavour "$flavour"} ||
    stop_with_output 'The package could not be made.' "$advice"
  note "$(latest_output | grep '^Made the')"
  deb=$cache/tiltbox.deb
  mv "$build"/release/tiltbox_*.deb "$deb"
  # Chromium needs the room on a small card.
  rm -rf "$build"
}
