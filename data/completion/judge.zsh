#compdef judge
# The judge lists the choices itself. Where it has none, zsh offers files.

local line
local -a choices given=("${(@Q)words[1,CURRENT]}")
given=("${(@)given/#\~\//$HOME/}")
for line in ${(f)"$($given[1] --complete "${(@)given[2,-1]}" 2>/dev/null)"}; do
  choices+=("${${line%%$'\t'*}//:/\\:}:${line#*$'\t'}")
done
_describe -V judge choices || _files
