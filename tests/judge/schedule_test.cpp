#include "judge/grading/schedule.h"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

#include "judge/authoring/search.h"
#include "sandbox/sandbox.h"
#include "tests/support/process.h"

namespace judge {
namespace {

TEST(Schedule, EveryTaskRunsOnceAndALonerRunsAlone) {
  std::vector<std::atomic<int>> runs(400);
  std::atomic<int> running = 0;
  std::atomic<int> most_beside_a_loner = 0;
  Gate gate;
  Schedule::run(runs.size(), 8, {}, [&](Schedule::Worker& worker) {
    while (const auto task = worker.next()) {
      Gate::Pass pass(gate, worker.stop());
      ++runs[*task];
      ++running;
      std::this_thread::sleep_for(std::chrono::microseconds(100));
      --running;
      if (*task % 5 != 0) continue;
      pass.go_alone(*task);
      most_beside_a_loner += running++;
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      most_beside_a_loner += --running;
    }
  });
  EXPECT_TRUE(std::ranges::all_of(runs, [](int count) { return count == 1; }));
  EXPECT_EQ(most_beside_a_loner, 0);
}

TEST(Gate, AWaitThatIsStoppedLeavesItOpen) {
  Gate gate;
  const std::stop_source stop;
  stop.request_stop();
  {
    const Gate::Pass busy(gate, {});
    EXPECT_THROW(Gate::Pass(gate, stop.get_token()).go_alone(0), sandbox::Stopped);
  }
  Gate::Pass alone(gate, {});
  alone.go_alone(1);
  EXPECT_THROW(Gate::Pass(gate, stop.get_token()), sandbox::Stopped);
}

TEST(Schedule, CallingOffStopsLaterTasksButNotEarlierOnes) {
  std::latch all_in_hand(3);
  std::vector<std::string> fates(10, "not run");
  std::atomic<bool> called_off = false;
  Schedule::run(fates.size(), 3, {}, [&](Schedule::Worker& worker) {
    while (const auto task = worker.next()) {
      all_in_hand.arrive_and_wait();
      if (*task == 1) {
        worker.call_off_later_tasks();
        called_off = true;
      }
      support::eventually([&] { return called_off.load(); });
      fates[*task] = worker.stop().stop_requested() ? "stopped" : "done";
    }
  });
  EXPECT_THAT(std::vector(fates.begin(), fates.begin() + 4),
              testing::ElementsAre("done", "done", "stopped", "not run"));
}

TEST(Schedule, AWorkersExceptionOrAStopReachesTheCaller) {
  const auto fail = [](Schedule::Worker& worker) {
    while (const auto task = worker.next()) {
      if (*task == 7) throw std::range_error("seven");
    }
  };
  EXPECT_THROW(Schedule::run(100, 4, {}, fail), std::range_error);
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(Schedule::run(100, 4, stop.get_token(), fail), sandbox::Stopped);
}

TEST(Search, MeetsBothExtremesFirstAndEverySizeInAHundred) {
  EXPECT_EQ(size_at(0), 1);
  EXPECT_EQ(size_at(1), 100);
  std::set<int> sizes;
  for (std::size_t index = 250; index < 350; ++index) sizes.insert(size_at(index));
  EXPECT_EQ(sizes.size(), 100U);
  EXPECT_EQ(*sizes.begin(), 1);
  EXPECT_EQ(*sizes.rbegin(), 100);
}

}  // namespace
}  // namespace judge
