#include "judge/grading/answers.h"

#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/grading/arbiter.h"
#include "judge/model/error.h"

namespace judge {
namespace {

/// With a testlib interactor, it is what that writes for the checker.
base::Fd answer_to(const Test& test, Tool& reference, Site& site, const Problem& problem) {
  if (!problem.interactor) return reference.output_for(test.id(), input_from(test.input, problem));
  const base::Fd none;
  Arbiter::Case it{test.settings, input_from(test.input, problem), none};
  auto [talk, assessment, output] =
      Arbiter(site, problem).interact(it, reference.sandbox(), {}, {.output = base::mib(1024)});
  if (!assessment)
    reference.require_success(test.id(), reference.result_of(std::move(talk.program)));
  if (output) return std::move(output);
  throw JudgeError("the interactor rejects the reference on {}: {}", test.id(),
                   assessment.value_or(Assessment()).message);
}

}  // namespace

sandbox::Input input_from(const Content& content, const Problem& problem) {
  return sandbox::Input(disk::open_content(content, problem));
}

void supply_answers(Site& site, Problem& problem, const Progress& progress) {
  std::vector<Test*> unanswered;
  for (Test& test : problem.tests) {
    if (!test.answer) unanswered.push_back(&test);
  }
  if (unanswered.empty()) return;

  progress("compiling the reference", 0, 0);
  const bool has_use_for_one =
      !problem.is_dialogue() ||
      (problem.interactor == Checker::Kind::Testlib && problem.checker.is_custom());
  const auto reference = has_use_for_one ? Tool::open(site, problem, Role::Reference) : nullptr;
  const bool can_do_without =
      !has_use_for_one ||
      (!problem.package && (problem.is_dialogue() || problem.checker.is_custom()));
  if (!reference && can_do_without) {
    for (Test* test : unanswered) test->answer = std::string();
    return;
  }
  if (!reference) {
    throw JudgeError("the test {} has no answer; add one, or {}", unanswered[0]->id(),
                     problem.package
                         ? "a main solution that can run here"
                         : fmt::format("a reference such as {}.cpp",
                                       disk::shown(problem.program_stem(Role::Reference))));
  }

  std::vector<std::string> ingredients = {"answers", reference->program().key, problem.input_file,
                                          problem.output_file};
  if (const auto interactor = Tool::open(site, problem, Role::Interactor))
    ingredients.push_back(interactor->program().key);
  for (const Test* test : unanswered)
    ingredients.push_back(disk::hash_of(disk::open_content(test->input, problem)));
  const auto entry =
      site.cache.find_or_make(disk::hash_of_list(ingredients), [&](const fs::path& folder) {
        for (std::size_t index = 0; index < unanswered.size(); ++index) {
          progress("answering", index, unanswered.size());
          base::Fd::open(folder / std::to_string(index), O_WRONLY | O_CREAT, 0644)
              .write_file(answer_to(*unanswered[index], *reference, site, problem));
        }
      });
  for (std::size_t index = 0; index < unanswered.size(); ++index)
    unanswered[index]->answer = entry.folder() / std::to_string(index);
  problem.holds.push_back(std::make_shared<disk::Cache::Entry>(entry));
}

}  // namespace judge
