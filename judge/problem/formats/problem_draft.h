#pragma once

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/model/problem.h"
#include "judge/support/yaml/node.h"

namespace judge {

/// A problem from another judge, on its way to becoming a native one. A reader fills it in, and
/// `import_problem` writes it.
struct ProblemDraft {
  struct Statement {
    std::string text;
    /// Otherwise it is Markdown.
    bool is_html = false;
  };

  template <typename... Args>
  void warn(fmt::format_string<Args...> format, Args&&... args) {
    warnings.push_back(fmt::format(format, std::forward<Args>(args)...));
  }

  /// Adds a group that has points. Its tests are added with `add_test`.
  void add_group(ScoreGroup group);
  void add_test(Test test, double points = 0);
  /// Adds a right solution. The first one in a built-in language also becomes the reference.
  void add_solution(const fs::path& name, const TestData& source);
  /// Keeps a checker or an interactor that cannot be used. Submissions get JE until it is replaced,
  /// so that none gets a wrong verdict.
  void keep_unusable(JuryRole role, const fs::path& name, TestData source, std::string_view why);
  /// Warns of each key of `settings` that is not among the space-separated `known`.
  void warn_of_other_keys(const yaml::Node& settings, std::string_view known);

  /// Warns of each entry of `folder` that the draft does not use, and that is not among `known`.
  void warn_of_unused_files(const fs::path& folder, std::set<fs::path> used);

  /// Only what problem.yaml would state, and the tests. The id may get a number if it is taken.
  Problem problem;
  /// False if the format has no place for the limits.
  bool has_limits = true;
  /// By language code, or "" if the language is unknown.
  std::map<std::string, Statement> statements;
  /// The other files of problems/ID and of reference/ID, by their paths there.
  std::map<fs::path, TestData> files;
  std::map<fs::path, TestData> reference_files;
  /// What a statement shows for a sample of an interactive problem, by the test's id.
  std::map<std::string, std::string> dialogues;
  /// What could not be carried over.
  std::vector<std::string> warnings;
};

/// Is given each problem that is found. `origin` names it in messages. `read` throws InputError if
/// the problem is bad, and both it and its result are valid only during the call.
using DraftVisitor =
    std::function<void(const std::string& origin, const std::function<ProblemDraft()>& read)>;

/// Returns the file that `name` gives in one of `folders`. Fails at `name` if there is none, or if
/// it is outside them.
fs::path named_file(const yaml::Node& name, const std::vector<fs::path>& folders);

yaml::Node read_foreign_yaml(const fs::path& file);

/// Whether `name` is that of a picture which a page can show.
bool is_picture(const fs::path& name);

}  // namespace judge
