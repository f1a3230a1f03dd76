#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>
#include <list>

#include "tests/bench/measure.h"
#include "tests/support/nats_server.h"

namespace bench {
namespace {

constexpr int kStudents = 60;
constexpr int kRepeats = 1000;

double cpu_seconds_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double cpu_seconds_of_ended_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The same small program again and again, so that little but the messages differs.
void time_messages(const Workbench& bench, const support::NatsServer& nats) {
  for (int student = 0; student < kRepeats; ++student)
    bench.folder.write(fmt::format("alike/s{}/sum.c", student),
                       "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); "
                       "printf(\"%d\", a + b); }\n");
  double sender = 0;
  double server = 0;
  const Work remote = [&] {
    sender -= cpu_seconds_of_ended_children();
    server -= cpu_seconds_of(nats.pid());
    bench.judge({"grade", "alike", "--nats", nats.url()}, "remote.db");
    sender += cpu_seconds_of_ended_children();
    server += cpu_seconds_of(nats.pid());
  };
  const std::vector<double> times =
      race(1, {[&] { bench.judge({"grade", "alike", "--jobs", "2"}, "local.db"); }, remote});
  print_heading(fmt::format("One of {} alike C submissions on 20 tests", kRepeats));
  print_row("graded here", times[0] / kRepeats);
  print_row("through NATS", times[1] / kRepeats,
            fmt::format("{:.2f} ms more", (times[1] - times[0]) / kRepeats * 1000));
  print_row("CPU time of nats-server", server / kRepeats);
  print_row("CPU time of the sender", sender / kRepeats);
}

}  // namespace

void time_cluster() {
  const Workbench bench;
  bench.add_sums("sum", 20);
  const support::NatsServer nats;
  std::list<support::Process> workers;
  for (const std::string name : {"one", "two"}) {
    support::Invocation call =
        bench.invocation({"worker", "--nats", nats.url(), "--jobs", "1", "--lang", "c,cpp17"});
    call.environment["JUDGE_CACHE"] = bench.folder / name;
    workers.emplace_back(call);
  }
  const auto grading = [&](int students, const std::vector<std::string>& command) -> Work {
    return [&bench, students, command] {
      bench.add_class(students);
      bench.judge(command);
    };
  };
  const std::vector<std::string> here = {"grade", "class", "--jobs", "2"};
  const std::vector<std::string> there = {"grade", "class", "--nats", nats.url()};
  race(1, {grading(16, here), grading(16, there)});  // Each cache gets its precompiled header.
  const std::vector<double> times = race(3, {grading(kStudents, here), grading(kStudents, there)});
  print_heading(fmt::format("{} distinct C++ submissions on 20 tests", kStudents));
  print_row("judge grade, on two cores", times[0]);
  print_row("two workers, of one core each", times[1], fmt::format("{:.2f}x", times[1] / times[0]),
            "target 1.15x");
  time_messages(bench, nats);
}

}  // namespace bench
