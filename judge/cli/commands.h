#pragma once

#include "judge/cli/syntax.h"
#include "judge/cli/terminal.h"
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

/// To standard output, as one line.
inline void emit(const Json& value) {
  standard_output().write(value.dump() + '\n');
}

}  // namespace judge::cli
