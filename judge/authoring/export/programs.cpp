#include <algorithm>

#include "base/strings.h"
#include "judge/authoring/export/adaptors.h"
#include "judge/authoring/export/package_draft.h"
#include "judge/compile/jury_files.h"
#include "judge/compile/problem_code.h"
#include "judge/compile/solution.h"
#include "judge/compile/source_layout.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/decode.h"
#include "judge/support/text/regex.h"

namespace judge::exporting {
namespace {

using Kind = Checker::Kind;

/// Shell commands that build and run a program. {0} is its folder, {1} its main file, {2} its main
/// class and {3} the C++ version.
struct Commands {
  std::string_view build;
  std::string_view run;
  /// The tool that it needs besides C, C++ and Python, which the format guarantees.
  std::string_view tool;
};

const std::map<std::string, Commands> kCommandsByLanguage = {
    {"c",
     {"cc -std=gnu17 -O2 -DONLINE_JUDGE -o {0}/program {0}/{1} -lm", R"("$here/{0}/program")"}},
    {"cpp",
     {"c++ -std=gnu++{3} -O2 -DONLINE_JUDGE -o {0}/program {0}/{1}", R"("$here/{0}/program")"}},
    {"python3", {"", R"(python3 "$here/{0}/{1}")"}},
    {"javascript", {"", R"(node "$here/{0}/{1}")", "node"}},
    {"java",
     {"javac -encoding UTF-8 -d {0} {0}/{1}",
      R"(java -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -cp "$here/{0}" '{2}')", "a JDK"}},
    {"go",
     {R"(GOCACHE="$PWD/.cache" go build -o {0}/program {0}/{1} && rm -rf .cache)",
      R"("$here/{0}/program")", "go"}},
    {"rust", {"rustc --edition 2021 -O -o {0}/program {0}/{1}", R"("$here/{0}/program")", "rustc"}},
    {"kotlin",
     {"kotlinc {0}/{1} -include-runtime -d {0}/program.jar", R"(java -jar "$here/{0}/program.jar")",
      "kotlinc"}},
};

/// Builds one validator folder: one or two jury programs, and their `build` and `run` scripts.
class Wrapper {
 public:
  Wrapper(PackageDraft& draft, std::string folder) : draft_(draft), folder_(std::move(folder)) {}

  /// Adds a jury program, and returns the command that runs it. It also defines a shell function
  /// for that command, named after the role.
  std::string add_program(JuryRole role, const ProgramFile& code) {
    const Source source =
        sources_of(code, draft_.problem, draft_.host.languages, Author::Setter)[0];
    const Commands& commands = commands_for(*source.language, code);
    std::vector<SourceFile> files = portable_files(source);
    SourceLayout layout(*source.language, files);
    const std::string name(name_of(role));
    const std::string main_class = layout.placeholders["main_class"];
    files[0].name = main_class.empty()
                        ? name + fs::path(source.language->source).extension().string()
                        : fs::path(layout.places[0].path).filename().string();
    for (const SourceFile& file : files) {
      require_legal(file.name, code.path);
      add_file(fs::path(name) / file.name, file.text);
    }
    const auto filled = [&](std::string_view command) {
      return fmt::format(fmt::runtime(command), name, files[0].name, main_class,
                         source.language->id == "cpp17" ? 17 : 20);
    };
    if (!commands.build.empty()) build_ += filled(commands.build) + "\n";
    if (!commands.tool.empty())
      draft_.warn("the {} needs {} wherever the package is judged", name, commands.tool);
    functions_ += fmt::format("{}() {{ {} \"$@\"; }}\n", name, filled(commands.run));
    return filled(commands.run);
  }

  void finish(std::string_view script) {
    finish_without_functions(functions_ + std::string(script));
  }

  void finish_without_functions(std::string_view script) {
    // `build` runs chmod because some tools drop the permissions when they extract a zip.
    draft_.add(folder_ + "/build", fmt::format("#!/bin/sh\nset -e\n{}chmod +x run\n", build_),
               PackageDraft::Kind::Script);
    draft_.add(folder_ + "/run", fmt::format("#!/bin/sh\nhere=$(dirname \"$0\")\n{}", script),
               PackageDraft::Kind::Script);
  }

 private:
  /// DOMjudge drops the subfolders of an output validator. So each of its files is stored at the
  /// top, and `build` copies it to `path`.
  void add_file(const fs::path& path, const std::string& text) {
    if (folder_.starts_with("input")) return draft_.add(folder_ / path, text);
    std::string flat = path.filename();
    while (base::is_among(flat, "build run checker interactor") ||
           draft_.files.contains(folder_ + "/" + flat))
      flat.insert(0, path.begin()->string() + "_");
    draft_.add(folder_ + "/" + flat, text);
    build_ +=
        fmt::format("mkdir -p {} && cp {} {}\n", path.parent_path().string(), flat, path.string());
  }

  static const Commands& commands_for(const Language& language, const ProgramFile& code) {
    const auto found = kCommandsByLanguage.find(code_of(language));
    if (found != kCommandsByLanguage.end()) return found->second;
    throw InputError("{} is in {}, for which no build script can be written; use C++ or Python",
                     disk::display_path(code.path), language.name);
  }

  PackageDraft& draft_;
  std::string folder_;
  std::string build_;
  std::string functions_;
};

ProgramFile require_program(const PackageDraft& draft, JuryRole role) {
  const std::vector<ProgramFile> found = programs_for(role, draft.problem, draft.host.languages);
  if (!found.empty()) return found[0];
  throw InputError("{} needs its {}; {}", draft.problem.id, name_of(role),
                   remedy_for_missing(role, draft.problem));
}

void add_input_validators(PackageDraft& draft) {
  const std::vector<ProgramFile> validators =
      programs_for(JuryRole::Validator, draft.problem, draft.host.languages);
  for (std::size_t index = 0; index < validators.size(); ++index) {
    Wrapper wrapper(draft, fmt::format("input_validators/validator{}",
                                       index == 0 ? "" : std::to_string(index + 1)));
    wrapper.add_program(JuryRole::Validator, validators[index]);
    wrapper.finish(draft.problem.has_icpc_validator ? "validator \"$@\"\n"
                                                    : adaptors::kInputValidator);
  }
  if (!validators.empty()) return;
  Wrapper(draft, "input_validators/accept_all").finish(adaptors::kAcceptingValidator);
  draft.warn("{} has no validator that can run here, so the exported validator accepts every input",
             draft.problem.id);
}

void wrap_icpc(const PackageDraft& draft, Wrapper& wrapper) {
  const JuryRole role = draft.problem.interactor ? JuryRole::Interactor : JuryRole::Checker;
  const std::string command = wrapper.add_program(role, require_program(draft, role));
  const bool has_arguments = std::ranges::any_of(
      draft.problem.tests, [](const Test& it) { return !it.settings.checker_arguments.empty(); });
  wrapper.finish_without_functions(
      draft.has_partial_scores
          ? fmt::format("{} {}\n{}", command, has_arguments ? R"("$@")" : R"("$1" "$2" "$3")",
                        adaptors::kDropScore)
          : fmt::format("exec {} \"$@\"\n", command));
}

void wrap_testlib(const PackageDraft& draft, Wrapper& wrapper) {
  const Problem& problem = draft.problem;
  const bool takes_percent = problem.tests[0].scoring.takes_percent;
  const char* score_file = takes_percent ? "score_multiplier.txt" : "score.txt";
  std::string script =
      fmt::format("score_file={}\nunit={}\n{}", draft.has_partial_scores ? score_file : "",
                  takes_percent ? "e-2" : "", adaptors::kTestlibReport);
  if (problem.interactor)
    wrapper.add_program(JuryRole::Interactor, require_program(draft, JuryRole::Interactor));
  if (problem.checker.is_custom())
    wrapper.add_program(JuryRole::Checker, require_program(draft, JuryRole::Checker));
  script += problem.interactor ? adaptors::kTestlibInteraction : adaptors::kTestlibOutput;
  if (problem.checker.kind == Kind::Hustoj) script += adaptors::kHustojCheck;
  if (problem.checker.kind == Kind::Testlib) script += adaptors::kTestlibCheck;
  if (!problem.checker.is_custom()) script += "report 0\n";
  wrapper.finish(script);
}

void add_output_validator(PackageDraft& draft) {
  const Problem& problem = draft.problem;
  const std::string folder = draft.is_legacy ? "output_validators/validator" : "output_validator";
  const Kind kind = problem.interactor.value_or(problem.checker.kind);
  if (kind == Kind::Lines)
    return draft.add(folder + "/lines.cpp", std::string(adaptors::kLinesValidator));
  Wrapper wrapper(draft, folder);
  kind == Kind::Icpc ? wrap_icpc(draft, wrapper) : wrap_testlib(draft, wrapper);
}

bool uses_solution(const disk::NamedBytes& file) {
  static const text::Regex kUse(R"(\b(import|from|require|include|mod)\b.*\bsolution\b)");
  return kUse.find(file.bytes).has_value();
}

/// Returns the name that the format requires for the main file of a Python or JavaScript program.
std::string entry_name(const PackageDraft& draft, const std::string& code) {
  if (code == "javascript") return "main.js";
  return draft.is_legacy ? "main.py" : "__main__.py";
}

void adapt_driver(PackageDraft& draft, const Language& language,
                  std::vector<disk::NamedBytes>& files) {
  const std::string code = code_of(language);
  const auto is_main = [](const disk::NamedBytes& file) {
    const fs::path stem = fs::path(file.name).stem();
    return stem == "main" || stem == "Main" || stem == "__main__";
  };
  const auto main = std::ranges::find_if(files, is_main);
  if (code == "java" || code == "kotlin") {
    if (main == files.end() && !files.empty())
      draft.warn("other judges start {} in the class Main; if include/ has a driver, name it Main",
                 language.name);
    return;
  }
  if (main != files.end() && (code == "python3" || code == "javascript"))
    main->name = entry_name(draft, code);
  const auto user = std::ranges::find_if(files, uses_solution);
  if (user == files.end()) return;

  const std::string solution = "solution" + fs::path(language.source).extension().string();
  if (code == "c" || code == "cpp") {
    throw InputError(
        "the included {} of {} includes {}, but other judges compile a submission by itself, under "
        "its own name; declare its functions in a header instead",
        user->name, draft.problem.id, solution);
  }
  draft.languages_with_named_solution.insert(code);
  draft.warn("other judges keep a submission's name, so tell contestants to call theirs {}",
             solution);
}

void add_language(PackageDraft& draft, const Language& language) {
  const Source solution = as_solution({.language = &language}, draft.problem, draft.host.languages);
  std::vector<disk::NamedBytes> files = solution.included;
  for (disk::NamedBytes& file : files)
    file.bytes = text::decoded_source(file.bytes, language.comments, "");
  adapt_driver(draft, language, files);
  const auto add = [&](const std::string& name, TestData content) {
    require_legal(name, draft.problem.folder() / "include");
    draft.add(fmt::format("include/{}/{}", code_of(language), name), std::move(content));
  };
  for (const disk::NamedBytes& file : files) add(file.name, file.bytes);
  for (const auto& [name, path] : solution.working_files) add(name, path);
}

}  // namespace

void add_programs(PackageDraft& draft) {
  add_input_validators(draft);
  if (draft.has_output_validator()) add_output_validator(draft);
}

void add_included(PackageDraft& draft) {
  if (draft.problem.included.empty()) return;
  // The legacy format has no include/default, so each language gets its copy.
  std::set<std::string> done;
  for (const Language& language : draft.host.languages.all()) {
    if (is_allowed(draft.problem, draft.host.languages, language) &&
        done.insert(code_of(language)).second)
      add_language(draft, language);
  }
  for (const auto& [name, files] : draft.problem.included) {
    if (name != "default" && !draft.host.languages.find(name))
      draft.warn(R"(the included files for "{}" are left out, as that is no known language)", name);
  }
  draft.warn("not every contest system compiles include/ with a submission; check that yours does");
}

}  // namespace judge::exporting
