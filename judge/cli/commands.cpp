#include "judge/cli/commands.h"

namespace judge::cli {

Syntax all_commands(ServiceOptions& options) {
  Syntax judge{.name = "judge",
               .summary = "Ladder Judge grades programs in a sandbox, and remembers every verdict",
               .examples = {"judge problems ladder-rigging", "judge submit ladder-rigging mine.py",
                            "judge explain 1"}};

  const auto add = [&](const char* task, std::initializer_list<Syntax (*)()> commands) {
    for (const auto command : commands) judge.commands.emplace_back(command()).task = task;
  };
  add("Get started", {init_command, doctor_command, languages_command, help_command});
  add("Solve a problem",
      {problems_command, try_command, submit_command, explain_command, stress_command});
  add("Review submissions", {history_command, show_command, diff_command, stats_command});
  add("Grade a class",
      {assignments_command, grade_command, scores_command, gradebook_command, mark_command});
  add("Correct and keep results",
      {rejudge_command, reassign_command, redate_command, void_command, backup_command});
  add("Look into a class's work", {harden_command, mistakes_command, similar_command});
  add("Hold a contest", {contest_command, standings_command});
  add("Set problems",
      {new_command, import_command, test_command, verify_command, export_command, remove_command});
  add("Share the judge", {serve_command, user_command, worker_command});

  options.declare(judge);
  return judge;
}

}  // namespace judge::cli
