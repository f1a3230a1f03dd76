#include <csignal>

#include "base/strings.h"
#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

std::string about(pid_t pid, const char* file) {
  const auto opened = base::Fd::try_open(fmt::format("/proc/{}/{}", pid, file));
  try {
    return opened ? opened.read() : "";
  } catch (const std::system_error&) {
    return "";
  }
}

/// The process and all its descendants.
std::vector<pid_t> family_of(pid_t ancestor) {
  std::multimap<pid_t, pid_t> children;
  for (const std::string& name : base::Fd::open("/proc").entries()) {
    const pid_t pid = base::parse_number<pid_t>(name).value_or(0);
    const std::string stat = about(pid, "stat");
    if (!stat.empty())
      children.emplace(std::stoi(base::split(stat.substr(stat.rfind(')'))).at(2)), pid);
  }
  std::vector<pid_t> family = {ancestor};
  for (std::size_t next = 0; next < family.size(); ++next) {
    const auto [first, last] = children.equal_range(family[next]);
    for (auto child = first; child != last; ++child) family.push_back(child->second);
  }
  return family;
}

bool is_alive(pid_t pid) {
  const std::string stat = about(pid, "stat");
  return !stat.empty() && stat.find(") Z ") == std::string::npos;
}

class Interruption : public EverySandbox {
 protected:
  /// Submits a program that sleeps, and signals the judge once a process called `awaited` is there.
  Finished interrupt(int signal, const std::string& source, const std::string& awaited) {
    define_sum("limits: {time: 100s}");
    support::Process process(invocation({"submit", "sum", workspace.write("a.c", source)}));
    EXPECT_TRUE(support::eventually([&] {
      family = family_of(process.pid());
      return std::ranges::any_of(family,
                                 [&](pid_t pid) { return about(pid, "comm") == awaited + "\n"; });
    }));
    kill(process.pid(), signal);
    return process.wait();
  }

  void expect_nothing_left() const {
    EXPECT_TRUE(support::eventually([&] { return std::ranges::none_of(family, is_alive); },
                                    std::chrono::seconds(10)));
    EXPECT_TRUE(fs::is_empty(outside / "tmp"));
    const Json history = json({"history"});
    ASSERT_EQ(history.size(), 1U) << "it was stored before grading began";
    EXPECT_TRUE(history[0]["verdict"].is_null());
    EXPECT_THAT(judge({"show", "1"}).out, HasSubstr("pending"));
  }

  std::vector<pid_t> family;
};

INSTANTIATE_TEST_SUITE_P(In, Interruption, EverySandbox::kinds(), EverySandbox::name);

TEST_P(Interruption, CtrlCDuringARunLeavesNothing) {
  const Finished finished = interrupt(SIGINT, sum_after("sleep(60);"), "main");
  EXPECT_EQ(finished.status, 128 + SIGINT);
  EXPECT_EQ(finished.out, "");
  expect_nothing_left();
}

TEST_P(Interruption, CtrlCDuringACompileLeavesNothing) {
  EXPECT_EQ(
      interrupt(SIGINT, R"(__asm__(".rept 30000\n.rept 30000\n\n.endr\n.endr");)", "as").status,
      128 + SIGINT);
  expect_nothing_left();
}

TEST_P(Interruption, KillingTheJudgeLeavesNothing) {
  EXPECT_EQ(interrupt(SIGKILL, sum_after("sleep(60);"), "main").status, 128 + SIGKILL);
  expect_nothing_left();
}

}  // namespace
}  // namespace end_to_end
