# The built-in languages. docs/languages.md explains the keys, and how to change or add a language.

c:
  name: C
  extensions: [.c]
  package: gcc
  source: main.c
  version: gcc --version
  compile: gcc -std=gnu17 -O2 -DONLINE_JUDGE -c -o main.o {source}
  link: gcc -o main {program}/main.o -lm
  quick_links: &static
    - -static -s -fuse-ld=gold
    - -static -s
  run: "{program}/main"
  hello: |
    #include <stdio.h>
    int main(void) { puts("hello"); }

cpp17: &cpp
  name: C++17
  extensions: [.cpp, .cc, .cxx, .c++]
  package: g++
  source: main.cpp
  version: g++ --version
  compile: g++ -std=gnu++17 -O2 -DONLINE_JUDGE -c -o main.o {source}
  link: g++ -o main {program}/main.o
  quick_links: *static
  head_start:
    only_after: "#include <bits/stdc++.h>"
    sample: "#include <bits/stdc++.h>\n"
    make: -x c++-header
    into: main.cpp.gch
    use: -include {head_start}/main.cpp
  run: "{program}/main"
  out_of_memory: ["std::bad_alloc"]
  hello: |
    #include <iostream>
    int main() { std::cout << "hello\n"; }

cpp20:
  <<: *cpp
  name: C++20
  extensions: []
  compile: g++ -std=gnu++20 -O2 -DONLINE_JUDGE -c -o main.o {source}

java:
  name: Java
  extensions: [.java]
  package: default-jdk-headless
  toolchain: [/etc/java*]
  source: "{public_class}.java"
  version: javac -J-XX:-UsePerfData -version
  compile: >-
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss64m
    -encoding UTF-8 -proc:none -d . {source}
  head_start:
    sample: |
      import java.io.*;
      import java.util.*;
      import java.util.stream.*;
      public class Main {
        record Pair(int left, long right) {}
        public static void main(String[] arguments) throws IOException {
          List<Pair> pairs = new ArrayList<>();
          var words = new StringTokenizer(new BufferedReader(new FileReader("")).readLine());
          for (int n : new int[2]) pairs.add(new Pair(n + 1, Long.parseLong(words.nextToken())));
          pairs.sort((a, b) -> a.left > 0 ? 1 : -1);
          System.out.println("" + pairs.stream().map(Pair::left).collect(Collectors.toSet()));
        }
      }
    make: -J-XX:ArchiveClassesAtExit=javac.jsa
    use: -J-XX:SharedArchiveFile={head_start}/javac.jsa -J-Xlog:disable
  # The old generation gets the whole memory limit, so that one array can be that large.
  run: >-
    java -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap_mib}m -Xmx{heap_mib}m -Xmn32m -Xss{stack_mib}m
    -Xlog:disable -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {program} {main_class}
  allowance: {factor: 2, time: 1s, memory: 128MiB}
  out_of_memory: [java.lang.OutOfMemoryError]
  hello: |
    class Main { public static void main(String[] arguments) { System.out.println("hello"); } }

python3:
  name: Python 3
  extensions: [.py]
  package: python3
  source: main.py
  version: python3 --version
  compile: python3 -I -X pycache_prefix=. -m py_compile {source}
  run: python3 -I -X utf8 {source}
  allowance: {factor: 3, time: 2s}
  out_of_memory: [MemoryError]
  hello: print("hello")
