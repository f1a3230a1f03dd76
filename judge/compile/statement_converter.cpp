#include "judge/compile/statement_converter.h"

#include <fmt/format.h>

#include <mutex>
#include <vector>

#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/packing.h"
#include "judge/support/embedded.h"
#include "judge/support/error.h"
#include "judge/support/quantity.h"
#include "judge/support/text/utf8.h"
#include "sandbox/sandbox.h"

namespace judge {

namespace {

/// Runs `tool`, which finds `files` in ../files, and returns its output.
std::string convert(const CompileEnvironment& environment, const Language& tool,
                    const std::vector<disk::NamedBytes>& files) {
  const Toolchain toolchain(tool);
  std::vector<std::string> key = tool.run;
  for (const auto& [name, bytes] : files) key.insert(key.end(), {name, bytes});
  const auto run = [&](const fs::path& folder) {
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    disk::create_readable_folders(folder / "files");
    for (const auto& [name, bytes] : files) disk::write_new(folder / "files" / name, bytes);
    sandbox::Spec spec = toolchain.spec_for(tool.run, {});
    spec.limits = compiler_limits(tool);
    spec.mounts = {{"files", folder / "files"}};
    const sandbox::Outcome outcome =
        sandbox::Sandbox(environment.host.setup(), spec, environment.stop).run();
    // The host may only have been busy, so this is not cached.
    if (outcome.ending == sandbox::Ending::WallLimit)
      throw InputError("{} took more than {}; try again", tool.run[0], to_text(spec.limits.wall));
    fs::remove_all(folder / "files");
    disk::write_new(folder / (outcome.succeeded() ? "output" : "errors"),
                    outcome.succeeded() ? outcome.output.reopen().read() : outcome.errors);
  };
  const disk::Cache::Entry entry = environment.cache.find_or_make(toolchain.key_for(key), run);
  if (fs::exists(entry.folder() / "output"))
    return base::Fd::open(entry.folder() / "output").read();
  throw InputError("{} fails on this file; correct or simplify it:\n{}", tool.run[0],
                   text::shortened(base::Fd::open(entry.folder() / "errors").read(), 1000));
}

/// The small text files beside a statement, which it may \input.
std::vector<disk::NamedBytes> files_beside(const fs::path& statement, const Problem& problem) {
  constexpr Bytes kLargest = base::kib(256);
  std::vector<disk::NamedBytes> files;
  for (const std::string& name : disk::list_folder(statement.parent_path())) {
    const fs::path path = statement.parent_path() / name;
    if (base::is_among(path.extension().string(), ".tex .txt .in .ans .out .c .cpp .h .java .py") &&
        fs::is_regular_file(path) && disk::stays_inside(path, problem.link_boundary()) &&
        Bytes(fs::file_size(path)) <= kLargest)
      files.push_back({name, disk::read_users_text(path, "statement", kLargest)});
  }
  return files;
}

/// The statement after the macros that it may use, as .statement.tex, and the files beside it.
std::vector<disk::NamedBytes> latex_files(const Problem& problem, const fs::path& statement) {
  std::string latex = disk::read_users_text(statement, "statement", Problem::kLargestStatement);
  for (const auto& [name, value] : problem.package->constants)
    latex = base::replace_all(latex, fmt::format("\\constant{{{}}}", name), value);
  // On one line, the macros do not change the line numbers in an error.
  std::string macros;
  for (const char* name :
       {problem.is_icpc_package() ? "statements/icpc.tex" : "statements/polygon.tex",
        "statements/common.tex"}) {
    for (const std::string_view line : base::lines_of(embedded_file(name))) {
      if (!line.starts_with('%')) macros += line;
    }
  }
  std::vector<disk::NamedBytes> files = files_beside(statement, problem);
  files.push_back({".statement.tex", macros + latex});
  return files;
}

std::string to_markdown(const CompileEnvironment& environment, const std::string& format,
                        const std::string& name, std::vector<disk::NamedBytes> files) {
  files.push_back({".filter.lua", std::string(embedded_file("statements/markdown.lua"))});
  return convert(
      environment,
      {.name = "converting a statement",
       .package = "pandoc",
       .environment = {"TEXINPUTS=../files"},
       .run = {"pandoc", "--from=" + format, "--to=gfm-raw_html+tex_math_dollars", "--wrap=none",
               "--quiet", "--lua-filter=../files/.filter.lua", "../files/" + name}},
      files);
}

}  // namespace

std::string html_to_markdown(const CompileEnvironment& environment, const std::string& html) {
  return to_markdown(environment, "html+tex_math_dollars+tex_math_single_backslash",
                     "statement.html", {{"statement.html", html}});
}

std::string latex_to_markdown(const CompileEnvironment& environment, const Problem& problem,
                              const fs::path& statement) {
  return to_markdown(environment, "latex", ".statement.tex", latex_files(problem, statement));
}

std::string latex_to_html(const CompileEnvironment& environment, const Problem& problem,
                          const fs::path& statement, const std::string& picture_prefix) {
  std::vector<disk::NamedBytes> files = latex_files(problem, statement);
  files.push_back({".filter.lua", std::string(embedded_file("statements/filter.lua"))});
  // HTML 4 aligns a table's cells without the style attribute, which pages may not have.
  return convert(environment,
                 {.name = "a statement in LaTeX",
                  .package = "pandoc",
                  .environment = {"TEXINPUTS=../files", "PICTURE_PREFIX=" + picture_prefix},
                  .run = {"pandoc", "--from=latex", "--to=html4", "--wrap=none", "--no-highlight",
                          "--quiet", "--id-prefix=statement-", "--lua-filter=../files/.filter.lua",
                          "../files/.statement.tex"}},
                 files);
}

std::string pdf_to_png(const CompileEnvironment& environment, const fs::path& figure) {
  return convert(environment,
                 {.name = "a figure in PDF",
                  .package = "poppler-utils",
                  .toolchain = {"/etc/font*", "/var/cache/fontconfi*"},
                  .run = {"pdftoppm", "-png", "-singlefile", "-cropbox", "-scale-to", "1000",
                          "../files/figure.pdf"}},
                 {{"figure.pdf", disk::read_users_file(figure, "figure", base::mib(32))}});
}

}  // namespace judge
