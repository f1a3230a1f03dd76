# shellcheck shell=bash
# Lets the manual's commands run one after another, as a reader would type them in several terminals.
set -eo pipefail
servers=()
trap 'stop_servers' EXIT
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

stop_servers() {
  while ((${#servers[@]} > 0)); do
    kill "${servers[-1]}"
    wait "${servers[-1]}" || true
    unset 'servers[-1]'
  done
}

# start WORDS COMMAND...: in the background, until it has said those words.
start() {
  local log
  log=$(mktemp -p "$HOME")
  "${@:2}" >"$log" 2>&1 &
  servers+=($!)
  until grep -q "$1" "$log"; do
    kill -0 $! || { cat "$log" >&2 && return 1; }
    sleep 0.05
  done
  TOKEN=$(sed -n 's/.*token=//p' "$log")
  export TOKEN
}

judge() {
  case "$*" in
    serve*)
      stop_servers
      [[ $* == *--port* ]] || set -- "$@" --port "$PORT"
      start "Sign in" env judge "$@"
      ;;
    'worker --list') command judge "$@" ;;
    worker*) start "works for" env judge "$@" ;;
    # The reader's programs are wrong, and a new problem's tests may be weak.
    try* | submit* | stress* | *--mutate*) command judge "$@" || (($? == 1)) ;;
    *) command judge "$@" ;;
  esac
}

nats-server() {
  start "Server is ready" env nats-server "$@" --port "$NATS_PORT" --store_dir "$HOME/nats"
}

curl() {
  command curl --silent --show-error --fail --noproxy '*' "$@"
}

# The reader's own files go wherever the reader does.
cd() {
  builtin cd "$1" && cp -r "$HOME"/own/. .
}
