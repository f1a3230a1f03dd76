#include "judge/program/builder.h"

#include "base/strings.h"
#include "judge/disk/hash.h"
#include "judge/model/error.h"
#include "judge/program/embedded.h"
#include "judge/text/names.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

namespace fs = std::filesystem;
using base::Fd;

/// A cache key for something that `language`'s tools make from `inputs`.
std::string key_of(const Language& language, const Toolchain& toolchain,
                   std::vector<std::string> inputs) {
  std::vector<Command> commands = {language.version, language.compile, language.link};
  commands.insert(commands.end(), language.quick_links.begin(), language.quick_links.end());
  if (const auto& head = language.head_start) {
    commands.insert(commands.end(), {head->make, head->use, {head->sample, head->into}});
  }
  for (const Command& command : commands) inputs.push_back(disk::hash_of_list(command));
  inputs.insert(inputs.end(), {language.source, toolchain.identity()});
  return disk::hash_of_list(inputs);
}

void write_new(const fs::path& path, std::string_view text) {
  Fd::open(path, O_WRONLY | O_CREAT | O_EXCL, 0644).write(text);
}

}  // namespace

std::variant<Program, CompileError> Builder::build(const Source& source, Author author) {
  const Language& language = *source.language;
  const Toolchain toolchain(language);
  const std::string text = text_of(source);
  const Layout layout(language, text);
  const std::string header(author == Author::Setter ? embedded::kSetterHeader : "");
  const std::string key = key_of(language, toolchain, {"program", text, header});

  const auto make = [&](const fs::path& folder) {
    Compilation compilation(host_.setup(), stop_, language, toolchain, text, folder);
    std::optional<disk::Cache::Entry> headers;
    if (!header.empty()) {
      headers = cache_.find_or_make(disk::hash_of(header), [&](const fs::path& include) {
        write_new(include / "setter.h", header);
      });
      compilation.offer_headers(headers->folder());
    }
    auto error = compile(compilation, language, toolchain, text);
    if (!error) error = compilation.link();
    if (!error && layout.lacks_entry) {
      error = {"no class has the method \"public static void main(String[] args)\"; add it\n"};
    }
    if (error) throw CompileError(*error);  // So that the cache keeps nothing.
  };
  try {
    return Program{&language,
                   source.file_name,
                   layout,
                   toolchain,
                   cache_.find_or_make(key, make),
                   disk::hash_of_list({key, disk::hash_of_list(language.run)})};
  } catch (const CompileError& error) {
    return CompileError{layout.in_users_terms(error.message, source.file_name)};
  }
}

std::optional<CompileError> Builder::compile(Compilation& compilation, const Language& language,
                                             const Toolchain& toolchain, std::string_view text) {
  const auto& head = language.head_start;
  if (!head || !(head->only_after.empty() || starts_with_line(text, head->only_after))) {
    return compilation.compile();
  }
  const std::string key = key_of(language, toolchain, {"head start"});
  auto files = cache_.find(key);
  if (!files) {
    make_head_start(language, toolchain, key);
    return compilation.compile();
  }
  try {
    auto error = compilation.compile_from(files->folder());
    if (!error || compilation.blames_source(*error)) return error;
  } catch (const JudgeError&) {
    files.reset();
  }
  // In any doubt, the plain compiler has the last word.
  auto error = compilation.compile();
  files.reset();
  if (!error) cache_.discard(key);
  return error;
}

void Builder::make_head_start(const Language& language, const Toolchain& toolchain,
                              const std::string& key) {
  const std::scoped_lock lock(mutex_);
  Fd only_maker = cache_.try_lock();
  if (!only_maker || !cache_.is_lasting()) return;
  background_ = std::jthread([=, this, held = std::move(only_maker)]() mutable {
    const HeadStart head = language.head_start.value_or(HeadStart());
    try {
      cache_.find_or_make(key, [&](const fs::path& folder) {
        Compilation compilation(host_.setup(), stop_, language, toolchain, head.sample, folder);
        if (const auto error = compilation.compile(head.make, head.into))
          throw CompileError(*error);
      });
    } catch (...) {
      held.close();  // Compiles go on without it, and the next one tries again.
    }
  });
}

std::string Builder::version_of(const Language& language) const {
  if (language.version.empty()) return language.name;
  const Toolchain toolchain(language);
  const auto ask = [&](const fs::path& folder) {
    sandbox::Spec spec = toolchain.spec_for(language.version, {});
    spec.limits = kCompilerLimits;
    spec.may_start_processes = true;
    const sandbox::Outcome outcome = sandbox::Sandbox(host_.setup(), spec, stop_).run();
    const std::string said = outcome.output.reopen().read(base::kib(4)) + outcome.errors;
    const auto lines = base::split(said, "\r\n");
    if (!outcome.succeeded() || lines.empty()) {
      throw JudgeError("`{}` does not work in the sandbox: {}", text::joined(spec.command, " "),
                       base::trim(said));
    }
    write_new(folder / "version", lines[0]);
  };
  const auto entry = cache_.find_or_make(key_of(language, toolchain, {"version"}), ask);
  return Fd::open(entry.folder() / "version").read();
}

}  // namespace judge
