# The user's clone. Root never writes in it.

# Runs a program as whoever owns the clone.
as_owner() {
  local uid gid home
  read -r uid gid < <(stat -c '%u %g' "$clone")
  # A clone on a USB stick may belong to a user of another computer.
  home=$(getent passwd "$uid" | cut -d: -f6) || home=/nonexistent
  setpriv --reuid="$uid" --regid="$gid" --clear-groups env HOME="$home" "$@"
}

# A password prompt would be hidden, and git's background work must not inherit the lock.
clone_git() {
  as_owner env GIT_TERMINAL_PROMPT=0 timeout --foreground 300 setsid --wait git -C "$clone" "$@" 9>&-
}

# Takes the installer's arguments, because a newer installer takes over from this one.
update_clone() {
  if [ -n "${TILTBOX_JUST_PULLED:-}" ]; then
    note 'The clone is up to date.'
  elif ! $pull; then
    note 'Not looking, because of --no-pull.'
  elif ! [ -e "$clone/.git" ] || ! clone_git rev-parse '@{upstream}' >/dev/null 2>&1; then
    note 'This folder follows no git branch, so it is built as it is.'
  elif ! logged clone_git fetch; then
    note 'git could not reach the place that this was cloned from, so the clone is built as it is.'
    note "If that place needs a password, run this first: git -C $clone pull"
  elif clone_git merge-base --is-ancestor '@{upstream}' HEAD; then
    note 'The clone is up to date.'
  else
    logged clone_git merge --ff-only '@{upstream}' ||
      stop_with_output 'There is a newer Tiltbox, but git cannot add it to this clone.' \
        'To install the clone as it is, with your own changes, run the installer with --no-pull.' \
        "To get the newer one, move $clone away and clone it again. Your scores are not in there."
    sync
    note 'Fetched a newer version. Starting again with its installer.'
    TILTBOX_JUST_PULLED=1 exec bash "$0" "$@"
  fi
}
