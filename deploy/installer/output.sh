# What the installer shows and asks. The programs that it runs write to the log.

log=$root/var/log/tiltbox-install.log
steps_begun=0
ticker=''
# Where in the log the latest program's output begins.
output_from=1

open_log() {
  printf '\n== %s, %s\n' "$0" "$(date)" >>"$log" ||
    stop "The log $log cannot be written." 'The card may be full, or damaged. Check it with: df -h /'
  trap stop_ticker EXIT
  trap 'interrupted 129' HUP
  trap 'interrupted 130' INT
  trap 'interrupted 143' TERM
  set -E
  trap 'stop "This failed: $BASH_COMMAND" "Run the installer again. Its log is $log."' ERR
}

say() {
  echo "$1"
  echo "$1" >>"$log"
}

step() {
  steps_begun=$((steps_begun + 1))
  say "[$steps_begun/$steps] $1"
}

note() { say "      $1"; }

# Takes the cause, and then what to do about it, a line for each argument.
stop() {
  printf '\nStopped: %s\n' "$1" >&2
  shift
  printf '%s\n' "$@" >&2
  exit 1
}

interrupted() {
  stop_ticker
  # After a dropped connection there is no terminal to write to.
  printf '\nInterrupted. Run the same command again to finish the install.\n' >&2 || true
  exit "$1"
}

# Shows the time and the log's last line, so that a slow step does not look like a dead one.
tick() {
  local began=$SECONDS line
  while sleep 2 && kill -0 $$; do
    line=$(latest_output | tail -n 1 | tr -cd '[:print:]')
    printf '\r\033[K      %d:%02d  %.60s' $(((SECONDS - began) / 60)) $(((SECONDS - began) % 60)) "$line"
  done
}

stop_ticker() {
  [ -n "$ticker" ] || return 0
  kill "$ticker" 2>/dev/null || true
  wait "$ticker" 2>/dev/null || true
  ticker=''
  printf '\r\033[K' 2>/dev/null || true
}

# Runs a program with its output in the log. It stays in the foreground, so that Ctrl+C reaches it.
logged() {
  local status=0
  echo "\$ $*" >>"$log"
  output_from=$(($(stat -c %s "$log") + 1))
  if [ -t 1 ]; then
    tick 2>/dev/null 9>&- &
    ticker=$!
  fi
  # In a subshell, or the message about an interruption would go to the log too.
  ("$@") </dev/null >>"$log" 2>&1 || status=$?
  stop_ticker
  return $status
}

latest_output() { tail -c "+$output_from" "$log"; }

output_has() { grep -Eq "$1" < <(latest_output); }

# Stops after a logged program has failed. Some causes can strike any program, and have advice of their own.
stop_with_output() {
  printf '\n%s\n' "$(latest_output | tail -n 12 | sed 's/^/  | /')" >&2
  local whole="The whole log is $log."
  if output_has 'No space left|ENOSPC|enough free space'; then
    stop 'The card is full.' 'Delete some files, or use a larger card. Then run the installer again.' "$whole"
  elif output_has 'out of memory|Cannot allocate memory|ENOMEM|Killed|SIGKILL'; then
    stop 'The memory ran out.' 'Close other programs, or restart the Pi. Then run the installer again.' "$whole"
  elif output_has 'not valid yet|not yet valid|CERT_NOT_YET_VALID|Not live until'; then
    stop "The clock is wrong: it says $(date)." \
      'Wait a minute for the Pi to set it, or set it with: sudo date -s "YYYY-MM-DD HH:MM"' \
      'Then run the installer again.' "$whole"
  fi
  stop "$@" "$whole"
}

can_ask() { ! $assume_yes && [ -t 0 ]; }

# Reads a line into $answer. Bash holds back a Ctrl+C that comes just before a read until the read ends, so each is short.
read_answer() {
  local part
  answer=''
  until read -r -t 1 part; do
    [ $? -gt 128 ] || interrupted 1
    answer+=$part
  done
  answer+=$part
}

# Takes a question, and the answer that Enter alone gives: y or n.
ask() {
  local answer hint='[y/N]'
  [ "$2" = n ] || hint='[Y/n]'
  # Keys that were pressed during a long step are not an answer.
  while read -r -t 0.05 -n 1000; do :; done
  while true; do
    printf '%s ' "$1 $hint" >&2
    read_answer
    case ${answer:-$2} in
      [Yy] | [Yy][Ee][Ss]) return 0 ;;
      [Nn] | [Nn][Oo]) return 1 ;;
    esac
    echo 'Please type y or n, and press Enter.'
  done
}
