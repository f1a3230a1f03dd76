#compdef judge
# The judge lists the choices itself, and succeeds where a path would do too.

local line lines takes_path
local -a choices given=("${(@Q)words[1,CURRENT]}")
compset -P 1 '--*='
given=("${(@)given/#\~\//$HOME/}")
lines=$($given[1] --complete "${(@)given[2,-1]}" 2>/dev/null) && takes_path=yes
for line in ${(f)lines}; do
  choices+=("${${line%%$'\t'*}//:/\\:}:${line#*$'\t'}")
done
_describe -V judge choices || { [[ -n $takes_path ]] && _files; }
