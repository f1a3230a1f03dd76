#include "judge/grading/answers.h"

#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/grading/tool.h"
#include "judge/model/error.h"

namespace judge {

sandbox::Input input_from(const Content& content, const Problem& problem) {
  return sandbox::Input(disk::open_content(content, problem));
}

std::optional<disk::Cache::Entry> supply_answers(Site& site, const Problem& problem,
                                                 std::vector<Test>& tests,
                                                 const Progress& progress) {
  std::vector<Test*> unanswered;
  for (Test& test : tests) {
    if (!test.answer) unanswered.push_back(&test);
  }
  if (unanswered.empty()) return std::nullopt;

  progress("compiling the reference", 0, 0);
  const auto reference = Tool::open(site, problem, Role::Reference);
  if (!reference) {
    throw JudgeError("the test {} has no answer; add one, or a reference such as {}.cpp",
                     unanswered[0]->id(), disk::shown(problem.program_stem(Role::Reference)));
  }
  std::vector<std::string> ingredients = {"answers", reference->program().key};
  for (const Test* test : unanswered) {
    ingredients.push_back(disk::hash_of(disk::open_content(test->input, problem)));
  }

  auto entry =
      site.cache.find_or_make(disk::hash_of_list(ingredients), [&](const fs::path& folder) {
        for (std::size_t index = 0; index < unanswered.size(); ++index) {
          progress("answering", index, unanswered.size());
          const Test& test = *unanswered[index];
          base::Fd::open(folder / std::to_string(index), O_WRONLY | O_CREAT, 0644)
              .write_file(reference->output_for(test.id(), input_from(test.input, problem)));
        }
      });
  for (std::size_t index = 0; index < unanswered.size(); ++index) {
    unanswered[index]->answer = entry.folder() / std::to_string(index);
  }
  return entry;
}

}  // namespace judge
