#include "base/environment.h"
#include "judge/cli/commands.h"
#include "judge/json/host_json.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

std::string_view meaning_of(std::string_view kind) {
  if (kind == "namespaces") return "runs have their own files, processes and network";
  if (kind == "landlock") return "runs can tell which files exist, but cannot open them";
  if (kind == "none") return "runs are not confined";
  return kind == "process" ? "memory is sampled every 10 ms, with no hard ceiling"
                           : "the kernel holds each run beneath a hard ceiling";
}

void print_host(const Stream& out, const HostReport& report) {
  const auto print_kind = [&](const char* label, const std::string& kind, const char* variable) {
    const std::string reason = base::environment(variable) ? fmt::format("{} asks for it", variable)
                                                           : "the best that works here";
    const Span value(kind, kind == "none" ? Style::Bad : Style::Good);
    out.line({label, value, " (", reason, "): ", meaning_of(kind)});
  };
  if (report.isolation && report.accounting) {
    print_kind("isolation   ", *report.isolation, "JUDGE_ISOLATION");
    print_kind("accounting  ", *report.accounting, "JUDGE_ACCOUNTING");
  } else {
    out.line({{"No sandbox can be set up, so nothing can be judged.", Style::Bad}});
  }
  out.line({"cache       ",
            report.cache ? Span(*report.cache)
                         : Span("not kept; set JUDGE_CACHE to a writable folder", Style::Warning)});
  out.line({fmt::format(
      "speed       {:g}, where the baseline is {:g}; time limits are multiplied by {:g}",
      report.speed, report.baseline_speed, report.time_factor)});
  if (report.suggested_time_factor > report.time_factor)
    out.line({"            ",
              {fmt::format(R"(this host is slow; set "time_factor: {:g}" in judge.yaml)",
                           report.suggested_time_factor),
               Style::Warning}});
  for (const std::string& warning : report.warnings)
    out.line({{"warning     ", Style::Warning}, warning});
  for (const auto& [kind, reason, remedy] : report.unavailable) {
    out.line();
    out.line({{kind, Style::Warning}, " is not available: ", reason});
    out.line({"  to get it: ", remedy});
  }
}

void print_languages(const Stream& out, const LanguageStatuses& statuses) {
  Table table(out, {"", "", ""});
  out.line();
  for (const auto& [language, status] : statuses) {
    if (status.is_broken()) {
      table.add({language->id, {"broken", Style::Bad}, status.version});
    } else if (status.is_installed) {
      const char* state = language->hello.empty() ? "found" : "works";
      table.add({language->id, {state, Style::Good}, status.version});
    } else {
      table.add({language->id, {"missing", Style::Warning}, status.error});
    }
  }
  table.print();
  for (const auto& [language, status] : statuses) {
    if (status.is_broken()) out.lines(fmt::format("\n{}: {}", language->id, status.error));
  }
}

struct Doctor : JsonOption {
  Exit run(Caller& caller) const {
    const HostReport report = check_host(caller);
    if (as_json) {
      print_json(to_json(report));
    } else {
      print_host(standard_output(), report);
      print_languages(standard_output(), report.languages);
    }
    return report.is_healthy ? Exit::Success : Exit::Rejected;
  }
};

/// Describes a language's extra time, such as "2x + 1 s".
std::string extra_time(const Allowance& allowance) {
  if (allowance.time == Duration()) {
    return allowance.factor == 1 ? "" : fmt::format("{:g}x", allowance.factor);
  }
  return fmt::format("{:g}x + {}", allowance.factor, to_text(allowance.time));
}

struct ListLanguages : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("--precompile LANGUAGE", to_precompile,
                 "List nothing, but build that language's precompiled files now");
  }

  void run(Caller& caller) const {
    if (to_precompile) {
      precompile(caller, *to_precompile);
      if (as_json) print_json(Json::object({{"precompiled", *to_precompile}}));
      return;
    }
    const LanguageStatuses languages = list_languages(caller);
    Table table(standard_output(), {"id", "language", "extensions", "time", "version"});
    for (const auto& [it, status] : languages) {
      const Span error(status.error.substr(0, status.error.find('\n')), Style::Warning);
      table.add({it->id, it->name, text::joined(it->extensions, " "), extra_time(it->allowance),
                 status.error.empty() ? Span(status.version) : error});
    }
    as_json ? print_json(to_json(languages)) : table.print();
  }

  std::optional<std::string> to_precompile;
};

}  // namespace

Syntax doctor_command() {
  return Syntax::of<Doctor>("doctor", "Check the sandbox and every language on this host",
                            {"judge doctor"});
}

Syntax languages_command() {
  return Syntax::of<ListLanguages>(
      "languages", "List the languages, with their versions and allowances", {"judge languages"});
}

}  // namespace judge::cli
