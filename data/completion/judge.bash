# shellcheck shell=bash
# The judge lists the choices itself, and succeeds where a path would do too.
_judge() {
  # COMP_WORDS keeps quotes and splits at : and @, so this reads the line piece by piece.
  local piece=$'^(([[:space:]]+)|\\\\(.?)|\'([^\']*)\'?|"([^"]*)"?|([^[:space:]\\\'"]+))'
  local rest=${COMP_LINE:0:COMP_POINT} words=("") choices choice kept=
  COMPREPLY=()
  while [[ $rest =~ $piece ]]; do
    rest=${rest:${#BASH_REMATCH[0]}}
    [[ ${BASH_REMATCH[6]} == *[\<\>]* ]] && return # A redirection takes a path.
    [[ ${BASH_REMATCH[2]} ]] && words+=("")
    words[-1]+=${BASH_REMATCH[3]}${BASH_REMATCH[4]}${BASH_REMATCH[5]}${BASH_REMATCH[6]}
  done
  words=("${words[@]/#\~\//$HOME/}")
  choices=$("${words[0]}" --complete "${words[@]:1}" 2>/dev/null) || compopt +o default 2>/dev/null
  # Bash replaces only the word's end, $2.
  [[ ${words[-1]} == *"$2" ]] && kept=${words[-1]%"$2"}
  while IFS=$'\t' read -r choice _ && [[ $choice ]]; do
    printf -v choice %q "${choice#"$kept"}"
    COMPREPLY+=("$choice")
  done <<<"$choices"
}

complete -o default -F _judge judge
