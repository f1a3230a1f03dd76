// What every built-in language must do. Some compilers are slow, so each language has one program,
// and the input chooses how it behaves.

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::AllOf;
using testing::StartsWith;

/// `source` reads a task and a number n, carries the task out, and prints "TASK 사다리 n".
///   deep   recurses n calls deep
///   churn  holds n MiB, and drops three times as much
///   hoard  holds n MiB
///   crash  fails, given 0
///   spin   computes for far longer than any limit here
struct Specimen {
  std::string language;
  std::string file;
  std::string source;
  /// Enough for a million calls.
  std::string deep_memory = "256MiB";
};

std::ostream& operator<<(std::ostream& out, const Specimen& specimen) {
  return out << specimen.language;
}

const std::string kC = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char task[99], *volatile kept[999];
long depth(long n) { volatile long below = n ? depth(n - 1) : -1; return below + 1; }
void keep(long at) { free(kept[at]); kept[at] = memset(malloc(1 << 20), 1, 1 << 20); }
int main(void) {
  long n;
  scanf("%s %ld", task, &n);
  if (!strcmp(task, "deep")) n = depth(n);
  if (!strcmp(task, "churn")) for (long i = 0; i < 4 * n; i++) keep(i % n);
  if (!strcmp(task, "hoard")) for (long i = 0; i < n; i++) keep(i);
  if (!strcmp(task, "crash")) abort();
  if (!strcmp(task, "spin")) for (volatile long i = 0; i < 1e11; i++);
  printf("%s 사다리 %ld\n", task, n);
})";

const std::string kCpp = R"(#include <iostream>
#include <vector>
long depth(long n) { volatile long below = n ? depth(n - 1) : -1; return below + 1; }
int main() {
  std::string task;
  long n;
  std::cin >> task >> n;
  std::vector<std::string> kept(999);
  if (task == "deep") n = depth(n);
  if (task == "churn") for (long i = 0; i < 4 * n; i++) kept[i % n] = std::string(1 << 20, 'x');
  if (task == "hoard") kept.assign(n, std::string(1 << 20, 'x'));
  if (task == "crash") throw 1;
  if (task == "spin") for (volatile long i = 0; i < 1e11; i = i + 1);
  std::cout << task << " 사다리 " << n << "\n";
})";

const std::string kJava = R"(public class 사다리 {
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  public static void main(String[] words) {
    var in = new java.util.Scanner(System.in);
    String task = in.next();
    int n = in.nextInt();
    var kept = new byte[999][];
    if (task.equals("deep")) n = depth(n);
    if (task.equals("churn")) for (int i = 0; i < 4 * n; i++) kept[i % n] = new byte[1 << 20];
    if (task.equals("hoard")) kept = new byte[n][1 << 20];
    if (task.equals("crash")) n /= n;
    if (task.equals("spin")) for (long i = 0; i < 1e11; i++) n = n * n + 1;
    System.out.println(task + " 사다리 " + n);
  }
})";

const std::string kPython = R"(import sys
sys.setrecursionlimit(10**6 + 100)
def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
task, n = input().split()
n = int(n)
kept = {}
if task == "deep": n = depth(n)
if task == "churn":
    for i in range(4 * n): kept[i % n] = [i] * (1 << 17)
if task == "hoard": kept = [[i] * (1 << 17) for i in range(n)]
if task == "crash": n //= n
if task == "spin":
    for i in range(10**11): pass
print(task, "사다리", n)
)";

const std::string kJavaScript = R"(
let [task, n] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(' ');
const depth = n => n == 0 ? 0 : 1 + depth(n - 1), kept = [];
if (task == 'deep') n = depth(n);
if (task == 'churn') for (let i = 0; i < 4 * n; i++) kept[i % n] = Array(1 << 17).fill(i);
if (task == 'hoard') for (let i = 0; i < n; i++) kept.push(Array(1 << 17).fill(i));
if (task == 'crash') kept[n].missing;
if (task == 'spin') for (let i = 0; i < 1e11; i++);
console.log(`${task} 사다리 ${n}`);
)";

const std::string kGo = R"(package main
import ("bytes"; "fmt")
var kept [999][]byte
func depth(n int) int { if n == 0 { return 0 }; return 1 + depth(n-1) }
func main() {
  task, n := "", 0
  fmt.Scan(&task, &n)
  switch task {
  case "deep": n = depth(n)
  case "churn": for i := 0; i < 4*n; i++ { kept[i%n] = bytes.Repeat([]byte{1}, 1<<20) }
  case "hoard": for i := 0; i < n; i++ { kept[i] = bytes.Repeat([]byte{1}, 1<<20) }
  case "crash": n /= n
  case "spin": for i := 0; i < 1e11; i++ { n = n*n + 1 }
  }
  fmt.Println(task, "사다리", n)
})";

const std::string kRust = R"(
fn opaque<T: Copy>(value: &T) -> T { unsafe { std::ptr::read_volatile(value) } }
fn depth(n: usize) -> usize { if n == 0 { 0 } else { opaque(&depth(n - 1)) + 1 } }
fn main() {
  let line = std::io::stdin().lines().next().unwrap().unwrap();
  let (task, n) = line.split_once(' ').unwrap();
  let mut n = usize::try_from(n.parse::<i64>().unwrap()).unwrap();  // Needs the edition 2021.
  let mut kept = vec![vec![1u8]; 999];
  match task {
    "deep" => n = depth(n),
    "churn" => for i in 0..4 * n { kept[i % n] = vec![1; 1 << 20] },
    "hoard" => for i in 0..n { kept[i] = vec![1; 1 << 20] },
    "crash" => n /= n,
    "spin" => for _ in 0..1u64 << 37 { n = opaque(&n) },
    _ => {}
  }
  println!("{task} 사다리 {}", n * opaque(&kept[0][0]) as usize);
})";

const std::string kKotlin = R"(package 풀이.one
fun depth(n: Int): Int = if (n == 0) 0 else 1 + depth(n - 1)
fun main() {
  val (task, word) = readLine()!!.split(" ")
  var n = word.toInt()
  val kept = arrayOfNulls<ByteArray>(999)
  when (task) {
    "deep" -> n = depth(n)
    "churn" -> for (i in 0 until 4 * n) kept[i % n] = ByteArray(1 shl 20)
    "hoard" -> for (i in 0 until n) kept[i] = ByteArray(1 shl 20)
    "crash" -> n /= n
    "spin" -> for (i in 0..100_000_000_000) n = n * n + 1
  }
  println("$task 사다리 $n")
})";

const std::vector<Specimen> kSpecimens = {
    {"c", "풀이 1.c", kC},
    {"cpp17", "풀이 1.cpp", kCpp},
    {"cpp20", "풀이 1.cpp", kCpp},
    {"java", "풀이 1.java", kJava},
    {"python3", "풀이 1.py", kPython},
    {"pypy3", "풀이 1.py", kPython, "1536MiB"},
    {"javascript", "풀이 1.js", kJavaScript},
    {"go", "풀이 1.go", kGo},
    {"rust", "풀이 1.rs", kRust},
    {"kotlin", "풀이 1.kt", kKotlin},
};

class EveryLanguage : public Judge,
                      public testing::WithParamInterface<std::tuple<Specimen, const char*>> {
 protected:
  void SetUp() override {
    use_sandbox(std::get<1>(GetParam()));
    if (!IsSkipped()) require_language(specimen.language);
  }

  /// "VERDICT: message" for each input, whose answer is the same with 사다리 in the middle.
  Words verdicts(std::string_view limits, const Words& inputs) const {
    Json cases;
    for (const std::string& input : inputs) {
      std::string answer = input.starts_with("wrong") ? "other 1" : input;
      cases.push_back({{"input", input}, {"answer", answer.insert(answer.find(' '), " 사다리")}});
    }
    workspace.write(
        "problems/sum/problem.yaml",
        fmt::format("limits: {{{}}}\ngroups: [{{name: g, cases: {}}}]", limits, cases.dump()));
    const Json result =
        submit(specimen.file, specimen.source, {"--lang", specimen.language, "--all"});
    EXPECT_EQ(result["tests"].size(), inputs.size()) << result;
    Words found;
    for (const Json& test : result["tests"]) {
      const std::string id = test["verdict"];
      found.push_back(id == "AC" ? id : id + ": " + test.value("message", ""));
    }
    return found;
  }

  Specimen specimen = std::get<0>(GetParam());
};

INSTANTIATE_TEST_SUITE_P(In, EveryLanguage,
                         testing::Combine(testing::ValuesIn(kSpecimens), EverySandbox::kinds()),
                         [](const auto& test) {
                           return std::get<0>(test.param).language + "_" + std::get<1>(test.param);
                         });

TEST_P(EveryLanguage, GetsEveryVerdictAndMayUseItsMemory) {
  using testing::ElementsAre;
  EXPECT_THAT(verdicts("time: 5s, memory: 64MiB",
                       {"right 1", "한글 1", "churn 52", "wrong 1", "hoard 400", "crash 0"}),
              ElementsAre("AC", "AC", "AC", StartsWith("WA: line 1: expected other, found wrong"),
                          StartsWith("MLE"), StartsWith("RTE")));
  EXPECT_THAT(verdicts("time: 10s, memory: 512MiB", {"churn 440"}), ElementsAre("AC"));
  EXPECT_THAT(verdicts("time: 10s, memory: " + specimen.deep_memory, {"deep 1000000"}),
              ElementsAre("AC"));
  EXPECT_THAT(verdicts("time: 300ms, allowances: false", {"spin 1"}),
              ElementsAre(StartsWith("TLE: used more than 300 ms")));
  EXPECT_THAT(verdict(specimen.file, specimen.source + "\n)(\n", {"--lang", specimen.language}),
              AllOf(StartsWith("CE"), HasSubstr(specimen.file), Not(HasSubstr("program/")),
                    Not(HasSubstr("kit/"))));
}

}  // namespace
}  // namespace end_to_end
