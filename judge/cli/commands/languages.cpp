#include "judge/cli/arguments/common_flags.h"
#include "judge/cli/commands.h"
#include "judge/cli/session.h"
#include "judge/cli/table.h"
#include "judge/grading/checkup.h"
#include "judge/report/json.h"
#include "judge/text/names.h"

namespace judge::cli {
namespace {

/// "2x + 1 s"
std::string extra_time(const Allowance& allowance) {
  if (allowance.time == Duration()) {
    return allowance.factor == 1 ? "" : fmt::format("{:g}x", allowance.factor);
  }
  return fmt::format("{:g}x + {}", allowance.factor, to_text(allowance.time));
}

struct ListLanguages : Reporting {
  void declare(Syntax& syntax) { declare_json(syntax); }

  Exit run(Session& session) const {
    Table table(standard_output(), {"id", "language", "extensions", "time", "version"});
    std::vector<Json> items;
    for (const Language& language : session.languages().all()) {
      const Checkup checkup = look_up(session.site(), language);
      const bool is_well = checkup.trouble.empty();
      table.add(
          {language.id, language.name, text::joined(language.extensions, " "),
           extra_time(language.allowance),
           is_well ? Span(checkup.version)
                   : Span(checkup.trouble.substr(0, checkup.trouble.find('\n')), Style::Warning)});
      items.push_back(Json::object({{"id", language.id},
                                    {"name", language.name},
                                    {"extensions", language.extensions},
                                    {"installed", checkup.is_installed},
                                    {"version", is_well ? Json(checkup.version) : Json()},
                                    {"error", is_well ? Json() : Json(checkup.trouble)},
                                    {"time_factor", language.allowance.factor},
                                    {"extra_time_ms", language.allowance.time},
                                    {"extra_memory_kib", language.allowance.memory.kib()},
                                    {"compile", language.compile},
                                    {"link", language.link},
                                    {"run", language.run}}));
    }
    as_json ? emit(items) : table.print();
    return Exit::Success;
  }
};

}  // namespace

Syntax languages_command() {
  return Syntax::of<ListLanguages>(
      "languages", "List the languages, with their versions and allowances", {"judge languages"});
}

}  // namespace judge::cli
