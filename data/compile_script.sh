#!/bin/bash
# Builds a package's program that has the script `build`, or `run`, or both, in a copy of its folder.
# Usage: compile_script.sh SCRIPT
set -eu

cp -r "${1%/*}/." .
if [[ -e build ]]; then
  # The sandbox lets no file's mode change. The judge makes all that is left here executable.
  mkdir .shims
  ln -s /bin/true .shims/chmod
  interpreter=(sh)
  if [[ $(head -c2 build) == '#!' ]]; then read -ra interpreter < <(head -n1 build | cut -c3-); fi
  PATH=$PWD/.shims:$PATH "${interpreter[@]}" ./build
  rm -r .shims
fi
if [[ ! -e run ]]; then
  echo 'the script "build" has left no "run"' >&2
  exit 1
fi
# The judge keeps no links.
find . -type l -exec sh -c 'cp -rL "$1" "$1.copy" && rm "$1" && mv "$1.copy" "$1"' - {} \;
