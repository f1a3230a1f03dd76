#include "judge/json/host_json.h"

namespace judge {
namespace {

/// The members that `languages` and `doctor` have in common.
Json::Members members_of(const Language& language, const LanguageStatus& status) {
  return {{"id", language.id},
          {"name", language.name},
          {"installed", status.is_installed},
          {"version", status.version},
          {"error", text_or_null(status.error)}};
}

}  // namespace

Json to_json(const LanguageStatuses& languages) {
  return Json::array(languages, [](const auto& it) {
    const auto& [language, status] = it;
    return Json::object(members_of(*language, status),
                        {{"extensions", language->extensions},
                         {"version", status.error.empty() ? Json(status.version) : Json()},
                         {"time_factor", language->allowance.factor},
                         {"extra_time_ms", language->allowance.time},
                         {"extra_memory_kib", language->allowance.memory.kib()},
                         {"compile", language->compile},
                         {"link", language->link},
                         {"run", language->run}});
  });
}

Json to_json(const HostReport& report) {
  const auto unavailable = [](const HostReport::Unavailable& it) {
    return Json::object({{"kind", it.kind}, {"reason", it.reason}, {"remedy", it.remedy}});
  };
  const auto language = [](const auto& it) {
    return Json::object(members_of(*it.first, it.second), {{"ok", it.second.error.empty()}});
  };
  return Json::object({{"ok", report.is_healthy},
                       {"isolation", report.isolation},
                       {"accounting", report.accounting},
                       {"unavailable", Json::array(report.unavailable, unavailable)},
                       {"warnings", report.warnings},
                       {"cache", report.cache},
                       {"speed", report.speed},
                       {"baseline_speed", report.baseline_speed},
                       {"time_factor", report.time_factor},
                       {"suggested_time_factor", report.suggested_time_factor},
                       {"languages", Json::array(report.languages, language)}});
}

Json to_json(const cluster::WorkerInfo& worker) {
  return Json::object(
      {{"name", worker.name},
       {"languages", Json::array(worker.languages, [](const auto& it) { return it.first; })},
       {"compilers", Json::object({worker.languages.begin(), worker.languages.end()})},
       {"cores", worker.cores},
       {"busy", worker.busy},
       {"judged", worker.judged},
       {"speed", worker.speed}});
}

}  // namespace judge
