#include "judge/program/builder.h"

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/model/error.h"
#include "judge/text/names.h"
#include "sandbox/sandbox.h"

namespace judge {

std::variant<Program, CompileError> Builder::build(const Source& source) {
  const Language& language = *source.language;
  const Toolchain toolchain(language);
  const std::vector<SourceFile> files = files_of(source);
  const Layout layout(language, files);
  std::vector<std::string> ingredients = {source.author == Author::Setter ? "tool" : "submission",
                                          Compilation::kit_key()};
  for (std::size_t index = 0; index < files.size(); ++index) {
    ingredients.insert(ingredients.end(), {files[index].is_unit ? "unit" : "",
                                           layout.places[index].path, files[index].text});
  }
  const std::string key = toolchain.key_for(ingredients);

  // One that only the compiler uses is not looked for unless there is something to compile.
  const bool may_use_head_start = HeadStarts::suits(language, files[0].text);
  const bool runs_use_it =
      may_use_head_start && !language.head_start.value_or(HeadStart()).run_with.empty();
  auto head_start = runs_use_it ? head_starts_.find(language, toolchain) : std::nullopt;

  const auto make = [&](const fs::path& folder) {
    if (may_use_head_start && !runs_use_it) head_start = head_starts_.find(language, toolchain);
    Compilation compilation(workshop_, language, toolchain, files, folder);
    if (source.author == Author::Setter) compilation.offer_setter_header();
    compilation.allow_at_least(source.least_compile_time);
    auto error = compile(compilation, language, toolchain, head_start);
    if (!error) error = compilation.compile_further_units();
    if (!error) error = compilation.link();
    if (!error && layout.lacks_entry) {
      error = {"no class has the method \"public static void main(String[] args)\"; add it\n"};
    }
    if (error) throw CompileError(*error);  // So that the cache keeps nothing.
  };
  try {
    const disk::Cache::Entry made = workshop_.cache.find_or_make(key, make);
    return Program{.language = &language,
                   .file_name = source.file_name,
                   .layout = layout,
                   .toolchain = toolchain,
                   .files = made,
                   .head_start = runs_use_it ? head_start : std::nullopt,
                   .key = disk::hash_of_list({key, disk::hash_of_list(language.run)}),
                   .working_files = source.working_files};
  } catch (const CompileError& error) {
    // A linker names the object, which the user has never seen.
    const std::string object = fmt::format("{}/{}.o", layout.placeholders.at("program"),
                                           fs::path(language.source).stem().string());
    return CompileError{layout.in_users_terms(
        base::replace_all(error.message, object, layout.placeholders.at("source")))};
  }
}

std::optional<CompileError> Builder::compile(Compilation& compilation, const Language& language,
                                             const Toolchain& toolchain,
                                             std::optional<disk::Cache::Entry>& head_start) const {
  if (!head_start || !language.head_start) return compilation.run(language.compile);
  try {
    auto error = compilation.run(with_flags(language.compile, language.head_start->use), "",
                                 {{Layout::kHeadStart, head_start->folder()}});
    if (!error || compilation.blames_source(*error)) return error;
  } catch (const JudgeError&) {
    head_start.reset();
  }
  // In any doubt, the plain compiler has the last word.
  head_start.reset();
  auto error = compilation.run(language.compile);
  if (!error) head_starts_.discard(toolchain);
  return error;
}

std::string Builder::version_of(const Language& language) const {
  if (language.version.empty()) return language.name;
  const Toolchain toolchain(language);
  const auto ask = [&](const fs::path& folder) {
    sandbox::Spec spec = toolchain.spec_for(language.version, {});
    spec.limits = compiler_limits(language);
    spec.may_start_processes = true;
    const sandbox::Outcome outcome =
        sandbox::Sandbox(workshop_.host.setup(), spec, workshop_.stop).run();
    const std::string said = outcome.output.reopen().read(base::kib(4)) + outcome.errors;
    const auto lines = base::split(said, "\r\n");
    if (!outcome.succeeded() || lines.empty()) {
      throw JudgeError("`{}` does not work in the sandbox: {}", text::joined(spec.command, " "),
                       base::trim(said));
    }
    disk::write_new(folder / "version", lines[0]);
  };
  const auto entry = workshop_.cache.find_or_make(toolchain.key_for({"version"}), ask);
  return base::Fd::open(entry.folder() / "version").read();
}

}  // namespace judge
