#pragma once

#include "judge/cli/syntax.h"
#include "judge/cli/terminal.h"
#include "judge/model/error.h"
#include "judge/report/json.h"

// Each of these declares one command, and has a file in commands/.
namespace judge::cli {

void declare_submit(Syntax& judge);
void declare_try(Syntax& judge);
void declare_history(Syntax& judge);
void declare_show(Syntax& judge);
void declare_grade(Syntax& judge);
void declare_rejudge(Syntax& judge);
void declare_scores(Syntax& judge);
void declare_stats(Syntax& judge);
void declare_diff(Syntax& judge);
void declare_reassign(Syntax& judge);
void declare_void(Syntax& judge);
void declare_backup(Syntax& judge);
void declare_problems(Syntax& judge);
void declare_languages(Syntax& judge);
void declare_init(Syntax& judge);
void declare_doctor(Syntax& judge);
void declare_stress(Syntax& judge);
void declare_explain(Syntax& judge);
void declare_new(Syntax& judge);
void declare_verify(Syntax& judge);
void declare_export(Syntax& judge);
void declare_serve(Syntax& judge);
void declare_user(Syntax& judge);
void declare_worker(Syntax& judge);

void declare_test_add(Syntax& test);
void declare_test_list(Syntax& test);
void declare_test_show(Syntax& test);
void declare_test_remove(Syntax& test);
void declare_test_build(Syntax& test);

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

/// For a command that grades many submissions.
inline void declare_jobs(Syntax& syntax, std::optional<std::int64_t>& jobs) {
  syntax.number("-j,--jobs N", jobs, 1, 1024,
                "Submissions at a time; by default one for each core");
}

/// To standard output, as one line.
inline void emit(const Json& value) {
  standard_output().write(value.dump() + '\n');
}

}  // namespace judge::cli
