#include "judge/grading/jury_programs.h"

#include "base/strings.h"
#include "judge/compile/jury_files.h"
#include "judge/grading/parallel_loop.h"
#include "judge/grading/preparation.h"
#include "judge/grading/working_files.h"
#include "judge/model/excerpt.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

std::string quoted(std::string_view name, const base::Fd& file, std::uint64_t mark) {
  const Excerpt excerpt = excerpt_of(source_of(file), Bytes(200), mark);
  return fmt::format("\n{}:\n  {}{}{}", name, excerpt.offset > 0 ? "..." : "",
                     base::replace_all(base::trim(excerpt.text), "\n", "\n  "),
                     excerpt.reaches_end ? "" : "...");
}

}  // namespace

void JuryPrograms::prepare(const std::vector<JuryRole>& roles) {
  progress_("compiling the problem's programs", 0, 0);
  std::vector<std::vector<std::unique_ptr<JuryProgram>>> opened(roles.size());
  ParallelLoop::run(roles.size(), host_.jobs_for(kCompilerMemory), host_.stop,
                    [&](ParallelLoop::Worker& worker) {
                      while (const auto index = worker.next())
                        opened[*index] = JuryProgram::open_all(host_, problem_, roles[*index]);
                    });
  for (std::size_t index = 0; index < roles.size(); ++index)
    programs_[roles[index]] = std::move(opened[index]);
}

const std::vector<std::unique_ptr<JuryProgram>>& JuryPrograms::all(JuryRole role) {
  if (!programs_.contains(role)) {
    progress_(fmt::format("compiling the {}", name_of(role)), 0, 0);
    programs_[role] = JuryProgram::open_all(host_, problem_, role);
  }
  return programs_[role];
}

JuryProgram* JuryPrograms::find(JuryRole role) {
  return all(role).empty() ? nullptr : all(role)[0].get();
}

JuryProgram& JuryPrograms::require(JuryRole role, std::string_view purpose) {
  if (JuryProgram* found = find(role)) return *found;
  throw InputError("{} needs a {}; {}", purpose, name_of(role), remedy_for_missing(role, problem_));
}

JuryProgram& JuryPrograms::generator_for(const TestRecipe& recipe) {
  JuryProgram& first = require(JuryRole::Generator, "generating tests");
  const auto& generators = all(JuryRole::Generator);
  if (recipe.generator.empty() && generators.size() == 1) return first;
  const std::string wanted = recipe.generator.empty() ? "generator" : recipe.generator;
  std::vector<std::string> names;
  for (const auto& it : generators) {
    if (base::lower_ascii(names.emplace_back(text::to_nfc(it->name()))) ==
        base::lower_ascii(wanted))
      return *it;
  }
  throw InputError("{}:{}: {}", disk::display_path(problem_.definition), recipe.line,
                   text::unknown("generator", wanted, names));
}

base::Fd JuryPrograms::generate(std::string_view subject, const TestRecipe& recipe) {
  return normalize_test_data(
      generator_for(recipe).output_for(subject, sandbox::Input(), recipe.arguments), problem_);
}

sandbox::ArgumentsAndFiles JuryPrograms::inputs_for(const JuryProgram& validator,
                                                    const sandbox::Input& input,
                                                    const TestSettings& settings) const {
  sandbox::ArgumentsAndFiles inputs = run_inputs_for(problem_, {}, settings, input);
  std::vector<std::string>& arguments = inputs.arguments;
  for (const auto& [name, words] : settings.validator_arguments) {
    if (name.empty() || name == validator.name())
      arguments.insert(arguments.begin(), words.begin(), words.end());
  }
  if (!validator.testlib_source().empty() && !settings.group.empty() &&
      !base::contains(arguments, "--group"))
    arguments.insert(arguments.end(), {"--group", settings.group});
  return inputs;
}

std::optional<std::string> JuryPrograms::log_bounds(const sandbox::Input& input,
                                                    const TestSettings& settings) {
  // setter.h takes no argument for this. It writes the log whenever the folder exists.
  constexpr const char* kLog = "judge-bounds/log";
  std::string log;
  for (const auto& validator : all(JuryRole::Validator)) {
    sandbox::ArgumentsAndFiles inputs = inputs_for(*validator, input, settings);
    inputs.files.push_back({"judge-bounds/"});
    if (!validator->testlib_source().empty())
      inputs.arguments.insert(inputs.arguments.end(), {"--testOverviewLogFileName", kLog});
    const JuryProgram::Result result = validator->run(input, std::move(inputs));
    if (!result.failure.empty()) return std::nullopt;
    if (const base::Fd file = copy_run_file(result.scratch, kLog))
      log += file.reopen().read(base::kib(64));
  }
  return log;
}

std::optional<std::string> JuryPrograms::validate(std::string_view subject,
                                                  const sandbox::Input& input,
                                                  const TestSettings& settings) {
  for (const auto& validator : all(JuryRole::Validator)) {
    const JuryProgram::Result result =
        validator->run(input, inputs_for(*validator, input, settings));
    if (result.rejection) return result.rejection;
    validator->require_success(subject, result);
  }
  return std::nullopt;
}

base::Fd JuryPrograms::answer_to(std::string_view subject, const sandbox::Input& input,
                                 const TestSettings& settings) {
  if (!problem_.is_dialogue() && find(JuryRole::Reference))
    return find(JuryRole::Reference)->output_for(subject, input);
  if (problem_.needs_reference()) return {};
  Problem alone = problem_.with_tests({{.group = "new",
                                        .name = "input",
                                        .input = input.file().reopen().read(),
                                        .settings = settings}});
  fill_in_answers(host_, alone, ignore_progress);
  return open_test_data(alone.tests[0].answer.value_or(TestData()), alone);
}

base::Fd JuryPrograms::require_answer(std::string_view subject, const sandbox::Input& input,
                                      std::string_view purpose, const TestSettings& settings) {
  base::Fd answer = answer_to(subject, input, settings);
  if (!answer) require(JuryRole::Reference, purpose);
  return answer;
}

OracleCheck JuryPrograms::confirm(std::string_view subject, const sandbox::Input& input,
                                  const base::Fd& answer, const TestSettings& settings) {
  JuryProgram* oracle = problem_.is_dialogue() ? nullptr : find(JuryRole::Oracle);
  if (!oracle) return OracleCheck::NoOracle;
  const JuryProgram::Result result = oracle->run(input);
  if (result.ran_out_of_time) return OracleCheck::OracleTooSlow;
  oracle->require_success(subject, result);
  require_agreement(subject, input, answer, result.output, settings);
  return OracleCheck::Confirmed;
}

void JuryPrograms::require_agreement(std::string_view subject, const sandbox::Input& input,
                                     const base::Fd& answer, const base::Fd& oracles_output,
                                     const TestSettings& settings) {
  if (const auto mismatch = describe_mismatch(input, answer, "the reference", oracles_output,
                                              "the oracle", settings)) {
    throw JudgeError("the reference and the oracle disagree on {}; fix whichever is wrong{}",
                     subject, *mismatch);
  }
}

std::optional<std::string> JuryPrograms::describe_mismatch(
    const sandbox::Input& input, const base::Fd& answer, std::string_view answers_name,
    const base::Fd& other, std::string_view others_name, const TestSettings& settings) {
  if (problem_.is_dialogue()) return std::nullopt;
  if (!checker_) checker_.emplace(host_, problem_, read_jury_sources(problem_, host_.languages));
  TestCase it{settings, sandbox::Input(input.file()), answer};
  const CheckerResult checked = checker_->check(it, other);
  if (checked.verdict == Verdict::AC) return std::nullopt;
  const Difference difference = checked.difference.value_or(Difference());
  return quoted(answers_name, answer, difference.answer_offset) +
         quoted(others_name, other, difference.output_offset) +
         (checked.difference ? "" : "\nthe checker: " + checked.message);
}

}  // namespace judge
