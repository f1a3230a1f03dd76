#include <algorithm>

#include "base/environment.h"
#include "judge/cli/arguments/common_flags.h"
#include "judge/cli/commands.h"
#include "judge/cli/progress_bar.h"
#include "judge/cli/session.h"
#include "judge/cli/table.h"
#include "judge/grading/checkup.h"
#include "judge/report/json.h"

namespace judge::cli {
namespace {

using sandbox::Accounting;
using sandbox::Isolation;
using Checkups = std::vector<std::pair<const Language*, Checkup>>;

std::string_view promise_of(Isolation isolation) {
  if (isolation == Isolation::Namespaces) return "runs have their own files, processes and network";
  if (isolation == Isolation::Landlock)
    return "runs can tell which files exist, but cannot open them";
  return "runs are not confined";
}

std::string_view promise_of(Accounting accounting) {
  return accounting == Accounting::Process ? "memory is sampled every 10 ms, with no hard ceiling"
                                           : "the kernel holds each run beneath a hard ceiling";
}

std::string reason_for(const char* variable) {
  return base::environment(variable) ? fmt::format("{} asks for it", variable)
                                     : "the best that works here";
}

bool is_broken(const Checkup& checkup) {
  return checkup.is_installed && !checkup.trouble.empty();
}

void print_as_json(const Site& site, const Checkups& checkups, bool is_healthy) {
  std::vector<Json> refusals;
  for (const auto& [kind, reason, remedy] : site.host.refusals()) {
    refusals.push_back(Json::object({{"kind", kind}, {"reason", reason}, {"remedy", remedy}}));
  }
  std::vector<Json> languages;
  for (const auto& [language, checkup] : checkups) {
    languages.push_back(
        Json::object({{"id", language->id},
                      {"name", language->name},
                      {"installed", checkup.is_installed},
                      {"ok", checkup.trouble.empty()},
                      {"version", checkup.version},
                      {"error", checkup.trouble.empty() ? Json() : Json(checkup.trouble)}}));
  }
  const bool usable = site.host.is_usable();
  emit(Json::object(
      {{"ok", is_healthy},
       {"isolation", usable ? Json(name_of(site.host.setup().isolation)) : Json()},
       {"accounting", usable ? Json(name_of(site.host.setup().accounting)) : Json()},
       {"unavailable", refusals},
       {"cache", site.cache.is_lasting() ? Json(site.cache.folder().string()) : Json()},
       {"languages", languages}}));
}

void print_host(const Stream& out, const Site& site) {
  if (site.host.is_usable()) {
    const sandbox::Setup& setup = site.host.setup();
    out.line(
        {"isolation   ",
         {name_of(setup.isolation), setup.isolation == Isolation::None ? Style::Bad : Style::Good},
         fmt::format(" ({}): {}", reason_for("JUDGE_ISOLATION"), promise_of(setup.isolation))});
    out.line(
        {"accounting  ",
         {name_of(setup.accounting), Style::Good},
         fmt::format(" ({}): {}", reason_for("JUDGE_ACCOUNTING"), promise_of(setup.accounting))});
  } else {
    out.line({{"No sandbox can be set up, so nothing can be judged.", Style::Bad}});
  }
  out.line({"cache       ",
            site.cache.is_lasting()
                ? Span(site.cache.folder().string())
                : Span("not kept; set JUDGE_CACHE to a writable folder", Style::Warning)});
  for (const auto& [kind, reason, remedy] : site.host.refusals()) {
    out.line();
    out.line({{kind, Style::Warning}, " is not available: ", reason});
    out.line({"  to get it: ", remedy});
  }
}

void print_languages(const Stream& out, const Checkups& checkups) {
  Table table(out, {"", "", ""});
  out.line();
  for (const auto& [language, checkup] : checkups) {
    if (is_broken(checkup)) {
      table.add({language->id, {"broken", Style::Bad}, checkup.version});
    } else if (checkup.is_installed) {
      table.add({language->id,
                 {language->hello.empty() ? "found" : "works", Style::Good},
                 checkup.version});
    } else {
      table.add({language->id, {"missing", Style::Warning}, checkup.trouble});
    }
  }
  table.print();
  for (const auto& [language, checkup] : checkups) {
    if (is_broken(checkup)) out.lines(fmt::format("\n{}: {}", language->id, checkup.trouble));
  }
}

struct Doctor : Reporting {
  void declare(Syntax& syntax) { declare_json(syntax); }

  Exit run(Session& session) const {
    Site& site = session.site();
    Checkups checkups;
    if (ProgressBar bar; site.host.is_usable()) {
      for (const Language& language : site.languages.all()) {
        bar.listener()("trying " + language.name, 0, 0);
        checkups.emplace_back(&language, exercise(site, language));
      }
    }
    const bool is_healthy =
        site.host.is_usable() &&
        std::ranges::none_of(checkups, is_broken, &Checkups::value_type::second);
    if (as_json) {
      print_as_json(site, checkups, is_healthy);
    } else {
      print_host(standard_output(), site);
      print_languages(standard_output(), checkups);
    }
    return is_healthy ? Exit::Success : Exit::Rejected;
  }
};

}  // namespace

Syntax doctor_command() {
  return Syntax::of<Doctor>("doctor", "Check the sandbox and every language on this host",
                            {"judge doctor"});
}

}  // namespace judge::cli
