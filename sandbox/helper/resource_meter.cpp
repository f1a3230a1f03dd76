#include "sandbox/helper/resource_meter.h"

#include <unistd.h>

#include "base/system_call.h"
#include "sandbox/helper/cgroup.h"

namespace sandbox {
namespace {

/// Measures a run by sampling /proc. It sets no hard ceiling, so only LimitEnforcer stops a run.
class ProcessMeter final : public ResourceMeter {
 public:
  explicit ProcessMeter(Bytes memory_limit) : memory_limit_(memory_limit) {}

  pid_t start_run(const std::function<void()>& start) override { return start_child(start); }

  Totals sum_usage(const std::vector<ProcReader>& members, Duration reaped_cpu) const override {
    Totals totals{.cpu = reaped_cpu, .memory = {}};
    for (const ProcReader& member : members) {
      totals.cpu += member.cpu() + member.cpu_of_children();
      totals.memory += member.status().memory;
    }
    // That sum counts a shared page once per process. Measure precisely before failing the run.
    if (totals.memory > memory_limit_) {
      totals.memory = {};
      for (const ProcReader& member : members) totals.memory += member.proportional_memory();
    }
    return totals;
  }

 private:
  Bytes memory_limit_;
};

class CgroupMeter final : public ResourceMeter {
 public:
  CgroupMeter(const Setup& setup, const Spec& spec)
      : kind_(setup.accounting), limits_(spec.limits), is_tree_(spec.may_start_processes) {
    if (!spec.fork_point.empty()) ++limits_.tasks;  // For the template.

    for (const std::string& path : setup.cgroup_parents) parents_.push_back(base::Fd::open(path));
  }

  pid_t start_run(const std::function<void()>& start) override {
    if (!cgroup_) {
      // A cgroup is also charged for the run's files and for the kernel's work on its behalf.
      constexpr Bytes kKernelOverhead = base::mib(32);
      const Bytes ceiling =
          limits_.memory + file_size_limit(limits_) + limits_.scratch + kKernelOverhead;
      cgroup_ = make_cgroup(kind_, parents_, {ceiling, limits_.tasks, is_tree_});
      left_behind_ = {};
    }
    earlier_cpu_ = is_tree_ ? cgroup_->cpu() : Duration();
    return cgroup_->start_inside(start);
  }

  void join() const override { cgroup_->join(); }

  Totals sum_usage(const std::vector<ProcReader>& /*members*/,
                   Duration /*reaped_cpu*/) const override {
    return {cgroup_->cpu() - earlier_cpu_, cgroup_->memory()};
  }

  bool saw_out_of_memory() const override { return cgroup_->saw_out_of_memory(); }

  /// Creating a cgroup takes as long as a short run. So it is reused for as long as almost nothing
  /// is still charged to it.
  void finish_run(Bytes left_behind, const std::function<void()>& kill_template) override {
    left_behind_ += left_behind;
    if (left_behind_ <= base::mib(4) && !saw_out_of_memory()) return;
    kill_template();
    cgroup_.reset();
  }

 private:
  Accounting kind_;
  Limits limits_;
  bool is_tree_;
  std::vector<base::Fd> parents_;
  std::unique_ptr<Cgroup> cgroup_;
  Bytes left_behind_;
  Duration earlier_cpu_{};
};

}  // namespace

std::unique_ptr<ResourceMeter> make_resource_meter(const Setup& setup, const Spec& spec) {
  if (setup.accounting == Accounting::Process) {
    return std::make_unique<ProcessMeter>(spec.limits.memory);
  }
  return std::make_unique<CgroupMeter>(setup, spec);
}

}  // namespace sandbox
