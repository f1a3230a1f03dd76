# shellcheck shell=sh
# What the guest's scripts share. They report on the console, which scripts/test-in-guest reads.

export PATH=/usr/bin:/bin:/guest

# check NAME COMMAND...: shows the command's output only if it fails.
check() {
  name=$1
  shift
  if "$@" >/run/check.log 2>&1; then
    echo "ok: $name $(sed -n 's/^\[=*\] \(.* tests\) from.*/(\1)/p' /run/check.log)"
  else
    uniq /run/check.log
    echo "FAILED: $name"
  fi
}

# as USER COMMAND...
as() {
  id=$(id -u "$1")
  shift
  XDG_RUNTIME_DIR=/run/user/$id /usr/bin/setpriv --reuid "$id" --regid "$id" --clear-groups "$@"
}

# prints PATTERN COMMAND...: the command succeeds, and a line of its output matches.
prints() {
  pattern=$1
  shift
  output=$("$@")
  status=$?
  echo "$output"
  [ $status = 0 ] && echo "$output" | grep -q -- "$pattern"
}

# eventually COMMAND...
eventually() {
  for _ in $(seq 300); do
    "$@" && return
    sleep 0.1
  done
  return 1
}

nothing_is_left() {
  ! find /sys/fs/cgroup /tmp -name '.ladder-judge.*' -o -name 'ladder-judge-*.scope' | grep . &&
    ! pidof sandbox-helper
}

run_has_started() {
  cat /proc/[0-9]*/cmdline | tr '\0' ' ' | grep -q '/bin/sleep 30[0] '
}

# killing_leaves_nothing COMMAND...: the command starts the client with the words added to it.
killing_leaves_nothing() {
  "$@" /bin/sleep 300 &
  eventually run_has_started || return
  kill -9 "$(pidof sandbox_client)"
  wait
  eventually nothing_is_left
}
