#pragma once

#include "judge/cli/terminal.h"
#include "judge/cli/usage/syntax.h"
#include "judge/model/error.h"
#include "judge/report/json.h"

namespace judge::cli {

/// A command that takes --json.
struct Reporting {
  void declare_json(Syntax& syntax) { syntax.flag("--json", as_json, "Print one JSON value"); }

  bool as_json = false;
};

/// One that also takes --csv.
struct Tabulating : Reporting {
  void declare_formats(Syntax& syntax) {
    syntax.flag("--csv", as_csv, "Print CSV, for a spreadsheet");
    declare_json(syntax);
  }
  void require_one_format() const {
    if (as_csv && as_json) throw InputError("--csv and --json exclude each other; choose one");
  }
  bool as_csv = false;
};

/// `things` are what it does several of at a time.
inline void declare_jobs(Syntax& syntax, std::optional<std::int64_t>& jobs,
                         const std::string& things = "Submissions") {
  syntax.number("-j,--jobs N", jobs, 1, 1024, things + " at a time; by default one for each core");
}

/// To standard output, as one line.
inline void emit(const Json& value) {
  standard_output().write(value.dump() + '\n');
}

}  // namespace judge::cli
