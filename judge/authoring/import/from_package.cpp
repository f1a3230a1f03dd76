#include <algorithm>
#include <set>

#include "base/strings.h"
#include "judge/authoring/import/find_problems.h"
#include "judge/compile/jury_files.h"
#include "judge/compile/statement_converter.h"
#include "judge/grading/preparation.h"
#include "judge/problem/handouts.h"
#include "judge/problem/package.h"
#include "judge/problem/statement.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/constants.h"
#include "judge/support/text/names.h"

namespace judge {

namespace {

/// The folder of submissions/ for each folder of ICPC's, and for each tag of Polygon's.
const std::map<std::string, std::string> kSubmissionFolders = {
    {"accepted", "accepted"},
    {"main", "accepted"},
    {"partially_accepted", "partially_accepted"},
    {"wrong_answer", "wrong_answer"},
    {"presentation_error", "wrong_answer"},
    {"time_limit_exceeded", "time_limit_exceeded"},
    {"memory_limit_exceeded", "memory_limit_exceeded"},
    {"run_time_error", "run_time_error"},
    {"runtime_error", "run_time_error"}};

constexpr std::string_view kUsedInIcpc =
    "problem.yaml domjudge-problem.ini data statement problem_statement attachments include "
    "submissions input_validators input_format_validators output_validator output_validators";

class PackageConverter {
 public:
  PackageConverter(JudgeHost& host, ProblemDraft& draft)
      : host_(host), draft_(draft), problem_(draft.problem), package_(*problem_.package) {}

  void convert_package(const Progress& progress) {
    draft_.warnings = package_.warnings;
    complete_package(host_, problem_, progress);
    fill_in_answers(host_, problem_, progress);
    convert_tests();
    convert_checker();
    for (const JuryRole role : {JuryRole::Checker, JuryRole::Interactor, JuryRole::Validator})
      convert_programs(role);
    convert_submissions();
    for (const auto& [language, file] : package_.statements) convert_statement(language, file);
    for (const auto& [language, files] : problem_.included) {
      for (const auto& [name, file] : files) copy(file, fs::path("include") / language / name);
    }
    if (fs::is_directory(problem_.folder() / "attachments"))
      copy(problem_.folder() / "attachments", "attachments");
    handle_remaining_files();
  }

  void convert_folder() {
    std::set<fs::path> folders;
    for (const Test& test : problem_.tests) {
      if (!test.is_sample) folders.insert(std::get<fs::path>(test.input).parent_path());
    }
    if (folders.size() > 1)
      draft_.warn(
          "the tests of {} folders make one problem; if each is a problem, name them one by one",
          folders.size());
    for (const fs::path& name : package_.other_files) convert_loose_file(name);
  }

 private:
  /// Copies a file or a folder, with the package's constants filled in.
  void copy(const fs::path& from, const fs::path& to) {
    disk::require_inside(from, problem_.link_boundary());
    if (!fs::is_directory(from)) {
      draft_.files[to] = content_of(from);
      return;
    }
    for (const fs::path& name :
         disk::list_tree(from, {disk::kMaxArchiveEntries, problem_.link_boundary()}))
      draft_.files[to / name] = content_of(from / name);
  }

  TestData content_of(const fs::path& file) const {
    if (package_.constants.empty() || is_picture(file) || file.extension() == ".pdf") return file;
    return text::with_constants(disk::read_users_file(file, "program", base::mib(256)),
                                package_.constants);
  }

  void convert_tests() {
    const Problem native;
    for (const Test& test : problem_.tests) {
      if (!test.settings.arguments.empty() || !test.settings.files.empty())
        throw InputError(
            "its tests have arguments or files, which problem.yaml cannot state; use the package "
            "as it is, in problems/");
      // The native conversion may add a final line break, and must change nothing else.
      const auto size = open_test_data(test.input, problem_).size().count();
      const auto converted = open_test_data(test.input, native).size().count();
      if (converted != size && converted != size + 1) problem_.normalization = TextConversion::None;
    }
    for (const Sample& sample : samples_to_show(problem_)) {
      if (sample.dialogue.empty()) continue;
      if (base::contains(problem_.tests, sample.name, &Test::id)) {
        draft_.dialogues[sample.name] = sample.dialogue;
      } else {
        draft_.files["attachments" / fs::path(sample.name + ".interaction").filename()] =
            sample.dialogue;
      }
    }
  }

  void convert_checker() {
    Checker& checker = problem_.checker;
    if (checker.is_custom() || problem_.interactor) return;
    if (std::ranges::any_of(problem_.tests, [&](const Test& it) {
          return to_text(it.settings.checker.value_or(checker)) != to_text(checker);
        }))
      draft_.warn("its groups compare outputs in different ways, and all now use that of the last");
    for (Test& test : problem_.tests) test.settings.checker_arguments.clear();
    if (checker.kind == Checker::Kind::Float &&
        checker.relative_tolerance.value_or(checker.tolerance) != checker.tolerance) {
      checker.tolerance = std::max(checker.tolerance, checker.relative_tolerance.value_or(0));
      draft_.warn(
          "a number is accepted if either its absolute or its relative error is small enough");
    }
    if (checker.kind == Checker::Kind::Float && checker.tolerance >= 1 &&
        !checker.is_space_sensitive)
      throw InputError(
          "its tolerance of {} is not below 1, which problem.yaml cannot state; use the package as "
          "it is, in problems/",
          checker.tolerance);
    if (!checker.is_space_sensitive) return;
    if (checker.ignores_case || checker.kind == Checker::Kind::Float)
      draft_.warn("outputs must now match exactly, as spacing matters");
    checker = {Checker::Kind::Exact};
  }

  void convert_programs(JuryRole role) {
    const std::vector<ProgramFile> usable = programs_for(role, problem_, host_.languages);
    if (role != JuryRole::Validator && usable.size() > 1)
      throw InputError(
          "it has several output validators, which problem.yaml cannot state; use the package as "
          "it is, in problems/");
    for (auto [it, end] = package_.programs.equal_range(role); it != end; ++it) {
      const fs::path& path = it->second.path;
      if (usable.empty() || path != usable[0].path) {
        leave_out(path);
        continue;
      }
      copy(path, fs::path(name_of(role))
                     .replace_extension(fs::is_directory(path) ? "" : path.extension()));
      if (!fs::is_directory(path)) copy_headers(path.parent_path());
      for (const fs::path& folder : package_.header_folders) copy_headers(folder);
    }
    if (role == JuryRole::Validator && usable.empty()) problem_.has_icpc_validator = false;
    if (role == JuryRole::Validator && !usable.empty()) keep_arguments_of(usable[0].path.stem());
  }

  void keep_arguments_of(const std::string& validator) {
    for (Test& test : problem_.tests) {
      auto& arguments = test.settings.validator_arguments;
      std::erase_if(arguments,
                    [&](const auto& it) { return !it.first.empty() && it.first != validator; });
    }
  }

  void copy_headers(const fs::path& folder) {
    for (const std::string& name : disk::list_folder(folder)) {
      if (name.ends_with(".h") || name.ends_with(".hpp")) copy(folder / name, name);
    }
  }

  void convert_submissions() {
    for (const ExampleSubmission& example : package_.examples) {
      const fs::path& path = example.code.path;
      const auto folder = kSubmissionFolders.find(
          base::replace_all(fs::path(example.name).parent_path().string(), "-", "_"));
      if (folder == kSubmissionFolders.end() || !fs::exists(path)) {
        leave_out(path);
      } else {
        copy(path, fs::path("submissions") / folder->second / path.filename());
      }
    }
    for (auto [it, end] = package_.programs.equal_range(JuryRole::Reference); it != end; ++it) {
      const fs::path& path = it->second.path;
      if (draft_.reference_files.empty() && fs::is_regular_file(path) &&
          host_.languages.of_file(path))
        draft_.reference_files[fs::path("solution").replace_extension(path.extension())] =
            content_of(path);
    }
  }

  void convert_statement(const std::string& language, const fs::path& file) {
    if (file.extension() == ".pdf") return copy(file, "attachments" / file.filename());
    std::string text = text::with_constants(read_statement(file), package_.constants);
    for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"})
      text = base::replace_all(text, mark, "");
    try {
      if (file.extension() == ".tex")
        text = latex_to_markdown({host_.sandbox, host_.cache, host_.stop}, problem_, file);
    } catch (const InputError& error) {
      copy(file, "original" / file.filename());
      return draft_.warn("the statement is kept as original/{}, and is not shown: {}",
                         file.filename().string(), error.what());
    }
    for (const fs::path& name : disk::list_tree(
             file.parent_path(), {disk::kMaxArchiveEntries, problem_.link_boundary()})) {
      if ((is_picture(name) || name.extension() == ".pdf") &&
          text.find("](" + fs::path(name).replace_extension().string()) != std::string::npos)
        copy(file.parent_path() / name, name);
    }
    const bool is_html = file.extension() == ".html";
    if (!is_html && package_.titles.contains(language) && !text.starts_with("# "))
      text.insert(0, fmt::format("# {}\n\n", package_.titles.at(language)));
    draft_.statements[language] = {text, is_html};
  }

  void convert_loose_file(const fs::path& name) {
    const fs::path path = problem_.folder() / name;
    const std::string stem = base::lower_ascii(name.stem().string());
    const bool is_code = host_.languages.of_file(name) != nullptr;
    if (name.extension() == ".md" && base::is_among(stem, "statement problem readme") &&
        draft_.statements.empty()) {
      draft_.statements[""] = {read_statement(path)};
    } else if (is_picture(name) || name.extension() == ".pdf") {
      copy(path, (is_picture(name) ? "" : "attachments") / name.filename());
    } else if (is_code && base::is_among(stem, "solution sol std")) {
      draft_.add_solution(name.filename(), path);
    } else if (is_code && base::is_among(stem, "checker check chk spj")) {
      draft_.keep_unusable(JuryRole::Checker, name.filename(), path, "nothing says how to call it");
    } else {
      leave_out(path);
    }
  }

  void handle_remaining_files() {
    if (!problem_.is_icpc_package()) {
      if (base::contains(problem_.tests, Test::Origin::Generated, &Test::origin))
        draft_.warn("the generators are left out, and their tests are kept as files");
      return;
    }
    for (const std::string& name : disk::list_folder(problem_.folder())) {
      if (!base::is_among(name, kUsedInIcpc)) leave_out(problem_.folder() / name);
    }
    if (const fs::path file = problem_.folder() / "submissions/submissions.yaml"; fs::exists(file))
      leave_out(file);
    for (const char* name : {"invalid_input", "invalid_output", "valid_output"}) {
      if (const fs::path folder = problem_.folder() / "data" / name; fs::is_directory(folder))
        copy(folder, name);
    }
  }

  void leave_out(const fs::path& path) {
    draft_.warn("{} is left out", path.lexically_relative(problem_.folder()).string());
  }

  JudgeHost& host_;
  ProblemDraft& draft_;
  Problem& problem_;
  const Package& package_;
};

}  // namespace

ProblemDraft draft_from_package(JudgeHost& host, const fs::path& folder, const Progress& progress) {
  ProblemDraft draft{read_package(folder)};
  draft.problem.id = draft.problem.package->name;
  draft.has_limits = !draft.problem.is_loose();
  PackageConverter converter(host, draft);
  draft.problem.is_loose() ? converter.convert_folder() : converter.convert_package(progress);
  return draft;
}

}  // namespace judge
