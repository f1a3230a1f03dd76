#include "judge/support/disk/hash.h"
#include "tests/end_to_end/cluster_fixture.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

namespace cluster = judge::cluster;

TEST_F(Cluster, AClassGetsTheSameVerdictsAsAtHomeAndARejudgeRunsOnlyWhatChanged) {
  define_sum("limits: {time: 200ms, memory: 64MiB, output: 1MiB}");
  workspace.write("languages.yaml", "c: {compile: [gcc, -DBONUS=0, -o, main, '{source}']}\n");
  workspace.write("reference/sum/solution.py", kAdds);
  workspace.write("testdata/sum/hidden/unanswered.in",
                  "\xEF\xBB\xBF"
                  "5 6\r\n");
  hand_in("a/sum.py", kAdds);
  hand_in("b/sum.py", kDropsSigns);
  hand_in("c/sum.py", "import sys\nsys.stdout.buffer.write(b'\\xff\\0')\n");
  hand_in("d/sum/main.c", "#include \"b.h\"\n" + sum_after("a += BONUS;"));
  hand_in("d/sum/b.h", "// \xC7\xD5\n");
  hand_in("e/sum.c", sum_after(burn(3000)));
  hand_in("f/sum.c", sum_after("memset(malloc(99 << 20), 1, 99 << 20);"));
  hand_in("g/sum.c", sum_after("for (int i = 0; i < 999999; ++i) puts(\"ab\");"));
  hand_in("h/sum.c", sum_after("abort();"));
  hand_in("i/sum.c", "int main( {");
  install_for_ordinary_user();
  start_nats();
  start_worker("one", "python3");
  start_worker("two", "c,python3");

  const Json remote = grade()["submissions"];
  EXPECT_EQ(digest(remote, {"verdict"}), "AC, AC, WA, AC, TLE, MLE, OLE, RTE, CE");
  const Words alike = {"id", "user", "verdict", "score", "message"};
  EXPECT_EQ(digest(remote, alike), digest(locally({"grade", "class"})["submissions"], alike));
  const Words details = {"name", "input", "expected", "output", "input_hash", "answer_hash"};
  EXPECT_EQ(digest(json({"show", "3"})["tests"], details),
            digest(locally({"show", "3"})["tests"], details));
  EXPECT_EQ(json({"show", "4"})["judged_with"]["worker"], "two");
  EXPECT_EQ(json({"show", "4"})["stale"], false);

  add_test("added/negative", "-1 1\n", "0\n");
  const Json rejudged = json({"rejudge"});
  EXPECT_EQ(digest(rejudged["changed"], {"id", "after"}), "2 WA");
  EXPECT_EQ(rejudged["runs"], 3);
  EXPECT_EQ(json({"rejudge", "1", "--full"})["runs"], 4);
  EXPECT_EQ(json({"rejudge", "1", "--full"})["runs"], 4);

  const Json alive = json({"worker", "--list"});
  EXPECT_EQ(digest(alive, {"name", "languages", "cores", "busy"}),
            R"(one ["python3"] 1 0, two ["c","python3"] 1 0)");
  EXPECT_GT(alive[0]["speed"], 0);
}

TEST_F(Cluster, APackageWithItsOwnCheckerAndAnInferredLimitTravelsWhole) {
  workspace.write("pack.zip",
                  support::zip_of({{"problem.yaml", "name: Pack\nvalidation: custom\n"},
                                   {"data/secret/1.in", "1 2\n"},
                                   {"data/secret/1.ans", "3\n"},
                                   {"output_validators/check/check.py",
                                    "exit(42 if input() in ['3', 'three'] else 43)\n"},
                                   {"submissions/accepted/a.c", sum_after(burn(300))}}));
  start_nats();
  start_worker("one");
  const Words submit = {"submit", "pack.zip", workspace.write("a.py", "print('three')\n")};
  const Json remote = json(submit);
  EXPECT_EQ(remote["verdict"], "AC") << remote;
  EXPECT_EQ(remote["judged_with"]["time_limit_ms"],
            locally(submit)["judged_with"]["time_limit_ms"]);
}

TEST_F(Cluster, TheSendersLanguagesCountAndNotTheWorkers) {
  define_sum("checker: icpc");
  workspace.write("problems/sum/checker.c",
                  "#include <stdio.h>\nint main(void) { return getchar() == '0' ? 43 : OK; }\n");
#include <csignal>

#include "base/strings.h"
  workspace.write("languages.yaml", "c: {compile: [gcc, -DOK=42, -o, main, '{source}']}\n");
  outside.write("config/ladder-judge/languages.yaml", "python3: {run: [python3, -c, print(0)]}\n");
  start_nats();
  environment["XDG_CONFIG_HOME"] = outside / "config";
  start_worker("one");
  environment["XDG_CONFIG_HOME"] = "";
  EXPECT_EQ(verdict("a.py", kAdds), "AC");
}

TEST_F(Cluster, ManySubmissionsWithoutAWorkerHoldUpNoOtherAndCtrlCWithdrawsThem) {
  for (int student = 0; student < 600; ++student)
    hand_in(fmt::format("a{}/sum.c", student), kSumInC);
  hand_in("z/sum.py", kAdds);
  start_nats();
  start_worker("one");
  support::Process sender(invocation({"grade", "class"}));
  ASSERT_TRUE(support::eventually([&] {
    return judge({"history", "--verdict", "AC"}).out.find("python3") != std::string::npos;
  }));
  kill(sender.pid(), SIGINT);
  sender.wait();
  const cluster::Connection connection({environment["JUDGE_NATS"]});
  EXPECT_FALSE(connection.subscribe_to_queue("c").next(std::chrono::seconds(1)));
}

TEST_F(Cluster, AWorkersHiddenTestsArePrivate) {
  add_test("added/secret", "731 1\n", "732\n");
  fs::create_directories(outside / "tmp/one/entries");
  start_nats();
  start_worker("one");
  const std::string peek = fmt::format("import glob\nassert not glob.glob('{}/entries/*')\n",
                                       (outside / "tmp/one").string());
  EXPECT_EQ(verdict("a.py", peek + kAdds), "AC");
  EXPECT_EQ(fs::status(outside / "tmp/one/entries").permissions(), fs::perms::owner_all);
}

TEST_F(Cluster, AContestAndARejudgeFromTheBrowserSurviveAKilledWorker) {
  workspace.write("contests/cup.yaml",
                  "problems: [sum]\nstarts: " +
                      std::string(base::trim(support::run({{"date", "-u", "+%FT%H:%MZ"}}).out)) +
                      "\nduration: 5h\n");
  start_nats();
  shorten_lease();
  const support::Process& doomed = start_worker("one");
  serve();
  const std::string slow = std::string("import time\ntime.sleep(1)\n") + kAdds;
  EXPECT_EQ(send("kim", slow)["verdict"], "AC");
  EXPECT_EQ(send("lee", kDropsSigns)["verdict"], "AC");
  add_test("added/negative", "-1 1\n", "0\n");
  const std::string report =
      call("owner", "POST", "/problems/sum/rejudge", "report=progress").headers["location"];
  await_busy(1);
  kill(doomed.pid(), SIGKILL);
  start_worker("two");
  EXPECT_EQ(digest(await("owner", "/api" + report, "finished", true)["changed"], {"user", "after"}),
            "lee WA");
  EXPECT_EQ(digest(get("owner", "/api/contests/cup/standings"), {"user", "solved"}),
            "kim 1, lee 0");
}

TEST_F(Cluster, AHugeTestArrivesWholeAndIsFetchedOnce) {
  define_sum("limits: {time: 20s}");
  std::string input(base::mib(200).count(), ' ');
  for (std::size_t at = 0; at < input.size(); at += 1000)
    input[at] = static_cast<char>('a' + at % 23);
  input.back() = '\n';
  add_test("added/huge", input, "0\n");
  start_nats();
  start_worker("one");
  const std::string source =
      "import sys\nline = sys.stdin.read(9)\nprint(0 if line[0] == 'a' else sum(map(int, "
      "line.split())))\n" +
      std::string(900'000, '#');
  const Json first = submit("a.py", source);
  ASSERT_EQ(first["verdict"], "AC") << first["message"];
  const std::string hash = judge::disk::hash_of(input);
  EXPECT_EQ(first["tests"][2]["input_hash"], hash);

  const cluster::nats::Connection connection({environment["JUDGE_NATS"]});
  connection.open_bucket("judge_blobs", {}, 1, 0).put(hash + ".5", "damaged");
  add_test("added/small", "1 1\n", "2\n");
  EXPECT_EQ(submit("a.py", source)["verdict"], "AC");
}

TEST_F(Cluster, ADamagedFileIsNeverGradedOnAndIsSentAgain) {
  add_test("added/a", "1 1\n", "2\n");
  start_nats();
  const cluster::Connection creates_the_buckets({environment["JUDGE_NATS"]});
  const cluster::nats::Connection connection({environment["JUDGE_NATS"]});
  connection.open_bucket("judge_blobs", {}, 1, 0).put(judge::disk::hash_of("2\n"), "3\n");
  start_worker("one");
  EXPECT_THAT(verdict("a.py", kAdds), HasSubstr("JE: a file has arrived damaged"));
  EXPECT_EQ(digest(json({"rejudge"})["changed"], {"after"}), "AC");
}

TEST_F(Cluster, TheSenderSaysWhichLanguageHasNoWorkerAndWaits) {
  workspace.write("languages.yaml", "c: {toolchain: /nowhere}\n");
  hand_in("kim/sum.c", kSumInC);
  hand_in("lee/sum.py", kAdds);
  start_nats();
  start_worker("one");
  support::Process sender(invocation({"grade", "class"}));
  ASSERT_TRUE(support::eventually([&] {
    return sender.err().find("no worker takes c;") != std::string::npos &&
           sender.out().find("lee") != std::string::npos;
  }));
  EXPECT_EQ(digest(json({"history", "--verdict", "pending"}), {"user"}), "kim");
  start_worker("two", "c");
  EXPECT_THAT(sender.wait().out, HasSubstr("2 AC"));
}

TEST_F(Cluster, TwoSendersAndAServerShareIt) {
  hand_in("kim/sum.py", kAdds);
  hand_in("lee/sum.py", kPrintsThree);
  start_nats();
  serve();
  EXPECT_EQ(post_source("kim", kPrintsHundred).status, 202);
  support::Process first(invocation({"grade", "class", "--db", "1.db"}));
  support::Process second(invocation({"grade", "class", "--db", "2.db"}));
  start_worker("one");
  for (support::Process* sender : {&first, &second})
    EXPECT_THAT(sender->wait().out, HasSubstr("1 AC, 1 WA"));
  EXPECT_EQ(judged("kim", 1)["judged_with"]["worker"], "one");

  post_source("kim", std::string("import time\ntime.sleep(1)\n") + kAdds);
  EXPECT_TRUE(support::eventually([&] {
    return call("kim", "GET", "/submissions/2").body.find(R"(<i class="good">)") !=
           std::string::npos;
  }));
}

TEST_F(Cluster, WhatIsWrongWithNatsIsNamedWithoutItsSecretsAndNothingIsLost) {
  hand_in("kim/sum.py", kAdds);
  const support::NatsServer plain(Words{});
  const support::NatsServer locked({"-js", "--user", "judge", "--pass", "RIGHT"});
  const auto url = [](const std::string& password, int number) {
    return fmt::format("nats://judge:{}@127.0.0.1:{}", password, number);
  };
  for (const auto& [address, words] :
       {std::pair(url("SECRET", support::free_port()), "cannot reach NATS"),
        {url("SECRET", plain.port()), "has no JetStream"},
        {url("SECRET", locked.port()), "rejects the credentials"}}) {
    for (const Words& command : {Words{"grade", "class"},
                                 {"rejudge", "--pending"},
                                 {"worker", "--lang", "c"},
                                 {"worker", "--list"},
                                 {"serve", "--port", "0"}}) {
      environment["JUDGE_NATS"] = address;
      const Finished finished = judge(command);
      EXPECT_EQ(finished.status, 3) << finished;
      EXPECT_THAT(finished.err, HasSubstr(words));
      EXPECT_THAT(finished.out + finished.err, Not(HasSubstr("SECRET")));
    }
  }
  EXPECT_THAT(judge({"worker", url("SECRET", plain.port())}).err, Not(HasSubstr("SECRET")));
  EXPECT_EQ(judge({"submit", "sum", "class/kim/sum.py"}).status, 3);
  environment["JUDGE_NATS"] = url("RIGHT", locked.port());
  EXPECT_THAT(start_worker("one").out(), Not(HasSubstr("RIGHT")));
  EXPECT_EQ(digest(json({"rejudge", "--pending"})["changed"], {"id", "after"}), "1 AC, 2 AC");
  EXPECT_EQ(support::read_file(workspace / ".judge/history.db").find("RIGHT"), std::string::npos);
}

TEST_F(Cluster, TlsChecksBothEnds) {
  const std::string certificate = outside / "cert.pem";
  const std::string key = outside / "key.pem";
  ASSERT_EQ(support::run({{"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                           "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-out",
                           certificate, "-keyout", key}})
                .status,
            0);
  start_nats({"-js", "--tlsverify", "--tlscert", certificate, "--tlskey", key, "--tlscacert",
              certificate});
  environment["JUDGE_NATS"] = fmt::format("tls://localhost:{}", nodes.back().port());
  EXPECT_THAT(judge({"worker", "--list", "--nats-cert", certificate, "--nats-key", key}).err,
              HasSubstr("check --nats-ca"));
  EXPECT_EQ(judge({"worker", "--list", "--nats-ca", certificate}).status, 3);
  environment.insert(
      {{"JUDGE_NATS_CA", certificate}, {"JUDGE_NATS_CERT", certificate}, {"JUDGE_NATS_KEY", key}});
  start_worker("one");
  EXPECT_EQ(verdict("a.py", kAdds), "AC");
}

TEST_F(Cluster, AWorkerRefusesToWorkWithoutIsolation) {
  start_nats();
  environment["JUDGE_ISOLATION"] = "none";
  expect_refusal({"worker"}, "needs isolation");
}

}  // namespace
}  // namespace end_to_end
