#include "judge/grading/hints/missing_imports.h"

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/support/text/regex.h"

namespace judge {
namespace {

struct Import {
  /// The import line, in which `{}` stands for the unknown name.
  std::string_view line;
  /// The space-separated names that it defines. Empty matches any name.
  std::string_view names;
};

struct ErrorPattern {
  /// A regular expression that captures the unknown name.
  const char* pattern;
  std::vector<Import> imports;
};

constexpr std::string_view kJavaIo =
    "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter DataInputStream "
    "FileInputStream FileReader IOException InputStream InputStreamReader OutputStream "
    "OutputStreamWriter PrintStream PrintWriter StreamTokenizer";
constexpr std::string_view kJavaUtil =
    "ArrayDeque ArrayList Arrays BitSet Collections Comparator Deque HashMap HashSet Iterator "
    "LinkedHashMap LinkedHashSet LinkedList List Map Objects PriorityQueue Queue Random Scanner "
    "Set Stack StringTokenizer TreeMap TreeSet Vector";
constexpr std::string_view kJavaMath = "BigDecimal BigInteger";

const std::vector<ErrorPattern>& error_patterns() {
  static const std::vector<ErrorPattern> kPatterns = {
      // GCC's message names the missing header.
      {R"(is defined in header \W+<([^>]+)>)", {{"#include <{}>"}}},
      {R"(note: include \W+<([^>]+)>\W+ or provide a declaration)", {{"#include <{}>"}}},
      {R"(not declared in this scope; did you mean \W+(std)::)", {{"using namespace {};"}}},
      {R"((\w+)\W+ was not declared in this scope)",
       {{"#include <algorithm>",
         "lower_bound max_element min_element next_permutation reverse sort upper_bound"},
        {"#include <cmath>", "ceil floor pow sqrt"},
        {"#include <numeric>", "accumulate iota"}}},
      {R"(^\s*symbol:\s+\w+ (\w+))",
       {{"import java.io.*;", kJavaIo},
        {"import java.util.*;", kJavaUtil},
        {"import java.math.*;", kJavaMath},
        {"import java.util.stream.*;", "Collectors IntStream LongStream Stream"}}},
      {R"([Uu]nresolved reference:? '?(\w+))",
       {{"import java.io.*", kJavaIo},
        {"import java.util.*", kJavaUtil},
        {"import java.math.*", kJavaMath},
        {"import kotlin.math.*", "abs ceil floor max min sqrt"}}},
      {R"(^NameError: .*name '(\w+)' is not defined)",
       {{"import {}",
         "bisect collections copy functools heapq itertools math random re string sys"},
        {"from collections import {}", "Counter defaultdict deque"},
        {"from heapq import {}", "heapify heappop heappush"},
        {"from itertools import {}", "accumulate combinations permutations product"},
        {"from math import {}", "ceil floor gcd inf sqrt"},
        {"from sys import {}", "setrecursionlimit stdin stdout"}}},
      {R"(^ReferenceError: (\w+) is not defined)",
       {{R"(const {} = require("{}");)", "fs readline"}}},
      {R"(: undefined: (\w+)$)", {{R"(import "{}")", "bufio fmt math os sort strconv strings"}}},
      {R"(\|\s*\+?\s*use (std::[A-Za-z_:]+);)", {{"use {};"}}},
  };
  return kPatterns;
}

}  // namespace

std::vector<std::string> missing_imports(std::string_view messages) {
  std::vector<std::string> lines;
  for (const auto& [pattern, imports] : error_patterns()) {
    for (const text::Regex::Match& match : text::Regex(pattern).find_all(messages)) {
      const auto import = std::ranges::find_if(imports, [&](const Import& it) {
        return it.names.empty() || base::is_among(match.text, it.names);
      });
      if (import == imports.end()) continue;
      const std::string line = base::replace_all(import->line, "{}", match.text);
      if (!base::contains(lines, line)) lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace judge
