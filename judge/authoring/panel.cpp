#include "judge/authoring/panel.h"

#include "base/strings.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/grading/schedule.h"
#include "judge/model/error.h"
#include "judge/model/excerpt.h"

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
  std::vector<std::unique_ptr<Tool>> opened(roles.size());
  Schedule::run(roles.size(), sensible_jobs(kCompilerMemory), site_.stop,
                [&](Schedule::Worker& worker) {
                  while (const auto index = worker.next())
                    opened[*index] = Tool::open(site_, problem_, roles[*index]);
                });
  for (std::size_t index = 0; index < roles.size(); ++index)
    tools_[roles[index]] = std::move(opened[index]);
}

Tool* Panel::tool(Role role) {
  if (!tools_.contains(role)) {
    progress_(fmt::format("compiling the {}", name_of(role)), 0, 0);
    tools_[role] = Tool::open(site_, problem_, role);
  }
  return tools_[role].get();
}

Tool& Panel::require(Role role, std::string_view purpose) {
  if (Tool* found = tool(role)) return *found;
  throw InputError("{} needs a {}; {}", purpose, name_of(role), remedy_for_missing(role));
}

std::string Panel::remedy_for_missing(Role role) const {
  return fmt::format("add {}.cpp, or that name in another language",
                     disk::shown(problem_.program_stem(role)));
}

std::optional<std::string> Panel::objection_to(std::string_view subject,
                                               const sandbox::Input& input) {
  Tool* validator = tool(Role::Validator);
  if (!validator) return std::nullopt;
  const Tool::Result result = validator->run(input);
  if (!result.objection) validator->require_success(subject, result);
  return result.objection;
}

Confirmation Panel::confirm(std::string_view subject, const sandbox::Input& input,
                            const base::Fd& answer) {
  Tool* oracle = tool(Role::Oracle);
  if (!oracle) return Confirmation::NoOracle;
  const Tool::Result result = oracle->run(input);
  if (result.ran_out_of_time) return Confirmation::OracleTooSlow;
  oracle->require_success(subject, result);
  if (const auto both = contradiction(answer, "the reference", result.output, "the oracle")) {
    throw JudgeError("the reference and the oracle disagree on {}; mend the wrong one{}", subject,
                     *both);
  }
  return Confirmation::Confirmed;
}

std::optional<std::string> Panel::contradiction(const base::Fd& answer,
                                                std::string_view answers_name,
                                                const base::Fd& other,
                                                std::string_view others_name) const {
  const auto difference =
      compare(problem_.checker, disk::source_of(answer), disk::source_of(other));
  if (!difference) return std::nullopt;
  return quoted(answers_name, answer, difference->answer_offset) +
         quoted(others_name, other, difference->output_offset);
}

}  // namespace judge
