#!/bin/bash
# Compiles a Kotlin program into ./classes, and writes ./launch, with which `java @launch` runs it.
# Usage: compile_kotlin.sh [-JVM_FLAG...] PROGRAM_FOLDER ENTRY [SOURCE...]
set -eu

flags=()
while [[ $1 == -* ]]; do
  flags+=("$1")
  shift
done
program=$1
shift

# Only kotlinc knows where its files are, and it tells whatever it takes for java. It is not used
# for more, because the JVM cannot archive the classes that come through its class loader.
pattern='-cp (/.*)/kotlin-preloader\.jar'
if [[ ! $(JAVACMD='echo' kotlinc) =~ $pattern ]]; then
  echo "cannot find the folder of kotlinc's libraries" >&2
  exit 1
fi
library=${BASH_REMATCH[1]}

# Debian's jars are links, from whose targets the JVM does not find those that they depend on.
printf -v class_path %s: "$library"/kotlin-{compiler,stdlib,script-runtime,reflect}.jar \
  "$library"/{annotations-*,trove4j}.jar
java "${flags[@]}" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable \
  -Xms256m -Xmx1g -Xss64m -XX:-PrintWarnings -Xverify:none \
  -Dfile.encoding=UTF-8 -Dkotlin.colors.enabled=false -Djava.io.tmpdir=. \
  -Dkotlin.home="${library%/*}" -cp "${class_path%:}" \
  org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -nowarn -jvm-target 1.8 -d classes "$@" 2>&1 |
  sed '/^WARNING: /d' >&2 # What a newer JVM thinks of the compiler.
((PIPESTATUS[0] == 0)) || exit 1

# holding TEXT FILE...: those of the class files that have this constant, which follows its length.
holding() {
  local length
  length=$(printf %s "$1" | wc -c)
  LC_ALL=C grep -slaP "$(printf '\\x01\\x00\\x%02x' "$length")\\Q$1\\E" "${@:2}" </dev/null
}

# The class to run comes from the entry, and has main(String[]). The file's own function goes before
# an object's. A companion object is passed over: the static method is in the class around it.
shopt -s globstar nullglob
main_class=
for class in classes/**/*Kt.class classes/**/*.class; do
  if [[ $class != *\$* && $(holding main "$class") && $(holding "${1##*/}" "$class") &&
    $(holding '([Ljava/lang/String;)V' "$class") ]]; then
    main_class=${class#classes/}
    main_class=${main_class%.class}
    break
  fi
done
if [[ -z $main_class ]]; then
  echo "$1:1:1: error: there is no \"fun main()\"; add it" >&2
  exit 1
fi

printf -v class_path %s: "$library"/kotlin-stdlib{,-jdk[78]}.jar
printf '"%s"\n' -cp "$class_path$program/classes" "${main_class//\//.}" >launch
