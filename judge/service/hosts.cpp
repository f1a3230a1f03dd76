#include "judge/service/hosts.h"

#include <unistd.h>

#include "judge/cluster/worker.h"
#include "judge/cluster/worker_list.h"
#include "judge/db/file_system.h"
#include "judge/grading/host_speed.h"
#include "judge/grading/language_status.h"
#include "judge/service/installation.h"

namespace judge {
namespace {

const cluster::NatsSettings& require_cluster(const Caller& caller) {
  caller.access.require_owner();
  if (const auto& address = caller.service.settings.cluster) return *address;
  throw InputError("name the NATS servers with --nats URL or JUDGE_NATS");
}

}  // namespace

void precompile(Caller& caller, const std::string& language) {
  caller.access.require_owner();
  caller.service.host().builder.precompiled().make(caller.service.languages().named(language));
}

LanguageStatuses list_languages(Caller& caller) {
  caller.access.require_owner();
  LanguageStatuses statuses;
  for (const Language& language : caller.service.languages().all())
    statuses.emplace_back(&language, inspect_language(caller.service.host(), language));
  return statuses;
}

HostReport check_host(Caller& caller) {
  caller.access.require_owner();
  JudgeHost& host = caller.service.host();
  HostReport report{.speed = measure_speed(),
                    .baseline_speed = kBaselineSpeed,
                    .time_factor = caller.service.workspace_settings().time_factor};
  report.suggested_time_factor = suggest_time_factor(report.speed);
  for (const auto& [kind, reason, remedy] : host.sandbox.unavailable())
    report.unavailable.push_back({kind, reason, remedy});
  if (host.cache.is_persistent()) report.cache = host.cache.folder();
  const fs::path history = caller.service.history_path();
  if (const std::string_view kind = shared_file_system_of(history); !kind.empty())
    report.warnings.push_back(
        fmt::format("the history {} is on {}, so it uses SQLite's slower rollback journal, and "
                    "only one machine may use it at a time; move the workspace to a local Linux "
                    "disk, or name one with --db",
                    history.string(), kind));
  if (!host.sandbox.is_usable()) return report;
  report.isolation = name_of(host.sandbox.setup().isolation);
  report.accounting = name_of(host.sandbox.setup().accounting);
  report.is_healthy = true;
  for (const Language& language : host.languages.all()) {
    caller.progress("trying " + language.name, 0, 0);
    const LanguageStatus status = test_language(host, language, report.time_factor);
    report.is_healthy &= !status.is_broken();
    report.languages.emplace_back(&language, status);
  }
  return report;
}

std::pair<std::vector<cluster::WorkerInfo>, std::vector<std::string>> list_workers(Caller& caller) {
  const auto workers =
      cluster::Connection(require_cluster(caller)).list_workers(caller.service.settings.stop);
  return {workers, cluster::describe_differences(workers)};
}

void run_worker(Caller& caller, const std::optional<std::string>& name,
                const std::vector<std::string>& languages,
                const std::function<std::stop_token(const cluster::WorkerInfo&)>& on_ready) {
  Service& service = caller.service;
  cluster::Worker::Settings settings{
      .address = require_cluster(caller),
      .name = name.value_or(fmt::format("{}-{}", host_name(), getpid())),
      .cores = service.host().jobs_for(kMemoryPerSubmission),
      .notice = std::bind_front(service.settings.report, "warning")};
  if (const std::string flaw = text::why_invalid_name(settings.name); !flaw.empty())
    throw InputError("--name cannot be used, as {}; choose another", flaw);
  for (const std::string& id : languages)
    settings.languages.push_back(service.languages().named(id).id);
  cluster::Worker worker(service.host(), settings);
  worker.run(on_ready(worker.info()));
}

}  // namespace judge
