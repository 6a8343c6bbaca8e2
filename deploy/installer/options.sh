# The installer's command line.

usage() {
  cat <<EOF
Usage: sudo $0 [options]

Builds Tiltbox, installs it, and has it start when the Pi is switched on.
Run it again to upgrade, or to go on after an interruption. Scores and config are kept.

  --read-only      Protect the SD card with a read-only root. Scores are still kept.
  --writable       Leave the root writable, or make it so again.
  --yes            Ask nothing: turn a desktop off, and restart if that is needed.
  --no-pull        Build this clone as it is, and do not look for a newer version.
  --flavour NAME   Build for "electron" or "chromium". Without this, it is Electron
                   if that can be downloaded, and Chromium if not.
  --deb FILE       Install this ready-made package, and build nothing.
  --help           Show this text.
EOF
}

refuse_options() {
  printf 'install.sh: %s\nFor the options, run: %s --help\n' "$1" "$0" >&2
  exit 2
}

read_options() {
  root_choice='' assume_yes=false pull=true flavour='' deb=''
  while [ $# -gt 0 ]; do
    case $1 in
      --read-only | --writable)
        [ "${root_choice:-${1#--}}" = "${1#--}" ] || refuse_options 'choose --read-only or --writable, not both.'
        root_choice=${1#--}
        ;;
      --yes | -y) assume_yes=true ;;
      --no-pull) pull=false ;;
      --flavour=* | --deb=*) set -- '' "${1%%=*}" "${1#*=}" "${@:2}" ;;
      --flavour)
        shift
        flavour=${1:-}
        [[ $flavour =~ ^(electron|chromium)$ ]] || refuse_options '--flavour takes "electron" or "chromium".'
        ;;
      --deb)
        shift
        [ -f "${1:-}" ] || refuse_options "--deb needs a file, and there is none called \"${1:-}\"."
        # apt takes anything else for the name of a package.
        deb=$(realpath --no-symlinks -- "$1")
        [[ $deb == *.deb ]] || refuse_options "the name of a package must end in .deb, and \"$1\" does not."
        ;;
      --help | -h)
        usage
        exit
        ;;
      *) refuse_options "there is no option \"$1\"." ;;
    esac
    shift
  done
  [ -z "$deb" ] || [ -z "$flavour" ] || refuse_options '--deb builds nothing, so it takes no --flavour.'
}
