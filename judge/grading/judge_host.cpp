#include "judge/grading/judge_host.h"

#include <algorithm>

#include "judge/support/error.h"
#include "sandbox/cgroup_parent.h"
#include "sandbox/kernel_file.h"

namespace judge {

struct JudgeHost::Machine {
  Machine(const Settings& settings, const std::stop_token& stop)
      : host(settings.sandbox),
        cache(settings.cache),
        builder({host, cache, stop}),
        jobs(settings.jobs) {}

  sandbox::Host host;
  const disk::Cache& cache;
  ProgramBuilder builder;
  ExclusiveRunLock run_lock;
  std::optional<std::size_t> jobs;
};

JudgeHost::JudgeHost(const Settings& settings, const Languages& known,
                     const std::stop_token& stop_token)
    : JudgeHost(std::make_shared<Machine>(settings, stop_token), known, stop_token) {}

JudgeHost::JudgeHost(std::shared_ptr<Machine> machine, const Languages& known,
                     std::stop_token stop_token)
    : machine_(std::move(machine)),
      languages(known),
      stop(std::move(stop_token)),
      sandbox(machine_->host),
      cache(machine_->cache),
      builder(machine_->builder),
      run_lock(machine_->run_lock) {}

std::size_t JudgeHost::jobs_for(Bytes memory_per_run) const {
  if (const std::optional<std::size_t> given = machine_->jobs) return *given;
  static const std::size_t kCores = sandbox::host_cores();
  static const Bytes kMemory = sandbox::host_memory();
  const Bytes available =
      base::kib(sandbox::number_after(sandbox::read_kernel_file("/proc/meminfo"), "MemAvailable:"));
  return std::clamp<std::size_t>(std::min(available, kMemory).count() / memory_per_run.count(), 1,
                                 kCores);
}

JudgeHost& require_isolation(JudgeHost& host, std::string_view activity) {
  if (host.sandbox.setup().isolation != sandbox::Isolation::None) return host;
  throw InputError(
      "{} needs isolation, as others' programs would run with your rights; unset JUDGE_ISOLATION, "
      "and see `judge doctor`",
      activity);
}

}  // namespace judge
