#!/bin/bash
# Compiles a Go program into ./main.
# Usage: compile_go.sh [--keep-cache | --cache FOLDER] ENTRY [SOURCE...]
#
# Since Go 1.20 the standard library comes as source, and takes many seconds to compile. A head
# start keeps Go's build cache, and later compiles begin with links to the files in it.
set -eu

scratch=$PWD
export GOCACHE=$scratch/cache GOPATH=$scratch/packages
leftovers=("$GOCACHE" "$GOPATH" "$scratch/go.mod")
case $1 in
  --keep-cache)
    unset 'leftovers[0]'
    shift
    ;;
  --cache)
    cp --recursive --symbolic-link "$scratch/$2" "$GOCACHE"
    shift 2
    ;;
esac

# The files in other folders are packages, which are found through their imports.
folder=${1%/*}
sources=()
for source; do
  if [[ ${source%/*} == "$folder" ]]; then sources+=("$source"); fi
done

# Of the author's go.mod only the module's name counts: it may ask for a Go that is not here.
flags=()
module=$folder
while [[ $module == */* && ! -f $module/go.mod ]]; do module=${module%/*}; done
if [[ -f $module/go.mod ]]; then
  {
    sed -n '/^\s*module\s/p' "$module/go.mod"
    go env GOVERSION | sed -E 's/^[^0-9]*([0-9]+\.[0-9]+).*/go \1/'
  } >go.mod
  flags=(-modfile "$scratch/go.mod")
  sources=("${sources[@]/#"$module"/.}")
  cd "$module"
fi

# The judge knows a mistake in the source by the word "error", which Go leaves out.
go build "${flags[@]}" -ldflags '-s -w' -o "$scratch/main" "${sources[@]}" 2>&1 |
  sed -E '/^# /d; s/^([^:]+\.go(:[0-9]+)+): /\1: error: /' >&2
((PIPESTATUS[0] == 0)) || exit 1
if [[ ! -x $scratch/main ]]; then
  echo "$1:1:1: error: a program must start with \"package main\"" >&2
  exit 1
fi
rm -rf "${leftovers[@]}"
