# shellcheck shell=bash
# The judge lists the choices itself. Where it has none, bash offers files.
_judge() {
  local word words=()
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    words+=("${word/#\~\//$HOME/}")
  done
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    printf -v word %q "$word"
    COMPREPLY+=("$word")
  done < <("${1/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null)
}

complete -o default -F _judge judge
