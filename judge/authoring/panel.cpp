#include "judge/authoring/panel.h"

#include "base/strings.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/grading/answers.h"
#include "judge/grading/schedule.h"
#include "judge/grading/working_files.h"
#include "judge/model/error.h"
#include "judge/model/excerpt.h"
#include "judge/program/roles.h"

namespace judge {
namespace {

std::string quoted(std::string_view name, const base::Fd& file, std::uint64_t mark) {
  const Excerpt excerpt = excerpt_of(disk::source_of(file), Bytes(200), mark);
  return fmt::format("\n{}:\n  {}{}{}", name, excerpt.offset > 0 ? "..." : "",
                     base::replace_all(base::trim(excerpt.text), "\n", "\n  "),
                     excerpt.reaches_end ? "" : "...");
}

}  // namespace

void Panel::prepare(const std::vector<Role>& roles) {
  progress_("compiling the problem's programs", 0, 0);
  std::vector<std::vector<std::unique_ptr<Tool>>> opened(roles.size());
  Schedule::run(roles.size(), site_.jobs_for(kCompilerMemory), site_.stop,
                [&](Schedule::Worker& worker) {
                  while (const auto index = worker.next())
                    opened[*index] = Tool::open_all(site_, problem_, roles[*index]);
                });
  for (std::size_t index = 0; index < roles.size(); ++index)
    tools_[roles[index]] = std::move(opened[index]);
}

Tool* Panel::tool(Role role) {
  if (!tools_.contains(role)) {
    progress_(fmt::format("compiling the {}", name_of(role)), 0, 0);
    tools_[role] = Tool::open_all(site_, problem_, role);
  }
  return tools_[role].empty() ? nullptr : tools_[role][0].get();
}

Tool& Panel::require(Role role, std::string_view purpose) {
  if (Tool* found = tool(role)) return *found;
  throw InputError("{} needs a {}; {}", purpose, name_of(role), remedy_for_missing(role, problem_));
}

base::Fd Panel::generate(std::string_view subject, const std::vector<std::string>& arguments,
                         std::string_view purpose) {
  Tool& generator = require(Role::Generator, purpose);
  return disk::as_test_data(generator.output_for(subject, sandbox::Input(), arguments), problem_);
}

std::optional<std::string> Panel::objection_to(std::string_view subject,
                                               const sandbox::Input& input,
                                               const TestSettings& settings) {
  if (!tool(Role::Validator)) return std::nullopt;
  for (const auto& validator : tools_[Role::Validator]) {
    sandbox::Provisions provisions = provisions_for(problem_, {}, settings, input);
    for (const auto& [name, words] : settings.validator_arguments) {
      if (name.empty() || name == validator->name())
        provisions.arguments.insert(provisions.arguments.begin(), words.begin(), words.end());
    }
    const Tool::Result result = validator->run(input, std::move(provisions));
    if (result.objection) return result.objection;
    validator->require_success(subject, result);
  }
  return std::nullopt;
}

base::Fd Panel::answer_to(std::string_view subject, const sandbox::Input& input,
                          const TestSettings& settings) {
  if (!problem_.is_dialogue() && tool(Role::Reference))
    return tool(Role::Reference)->output_for(subject, input);
  if (problem_.needs_reference()) return {};
  Problem alone = problem_.with_tests({{.group = "new",
                                        .name = "input",
                                        .input = input.file().reopen().read(),
                                        .settings = settings}});
  supply_answers(site_, alone, ignore_progress);
  return disk::open_content(alone.tests[0].answer.value_or(Content()), alone);
}

base::Fd Panel::require_answer(std::string_view subject, const sandbox::Input& input,
                               std::string_view purpose) {
  base::Fd answer = answer_to(subject, input);
  if (!answer) require(Role::Reference, purpose);
  return answer;
}

Confirmation Panel::confirm(std::string_view subject, const sandbox::Input& input,
                            const base::Fd& answer) {
  Tool* oracle = problem_.is_dialogue() ? nullptr : tool(Role::Oracle);
  if (!oracle) return Confirmation::NoOracle;
  const Tool::Result result = oracle->run(input);
  if (result.ran_out_of_time) return Confirmation::OracleTooSlow;
  oracle->require_success(subject, result);
  if (const auto both =
          contradiction(input, answer, "the reference", result.output, "the oracle")) {
    throw JudgeError("the reference and the oracle disagree on {}; mend the wrong one{}", subject,
                     *both);
  }
  return Confirmation::Confirmed;
}

std::optional<std::string> Panel::contradiction(const sandbox::Input& input, const base::Fd& answer,
                                                std::string_view answers_name,
                                                const base::Fd& other, std::string_view others_name,
                                                const TestSettings& settings) {
  if (problem_.is_dialogue()) return std::nullopt;
  if (!arbiter_) arbiter_.emplace(site_, problem_);
  Arbiter::Case it{settings, sandbox::Input(input.file()), answer};
  const Assessment assessment = arbiter_->check(it, other);
  if (assessment.verdict == Verdict::AC) return std::nullopt;
  const Difference difference = assessment.difference.value_or(Difference());
  return quoted(answers_name, answer, difference.answer_offset) +
         quoted(others_name, other, difference.output_offset) +
         (assessment.difference ? "" : "\nthe checker: " + assessment.message);
}

}  // namespace judge
