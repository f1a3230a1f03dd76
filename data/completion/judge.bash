# shellcheck shell=bash
# The judge lists the choices itself, and succeeds where a path would do too.
_judge() {
  local choices word words=()
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    words+=("${word/#\~\//$HOME/}")
  done
  choices=$("${1/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null) || compopt +o default 2>/dev/null
  COMPREPLY=()
  while IFS=$'\t' read -r word _ && [[ $word ]]; do
    printf -v word %q "$word"
    COMPREPLY+=("$word")
  done <<<"$choices"
}

complete -o default -F _judge judge
