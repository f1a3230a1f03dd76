#include "judge/compile/compile_runner.h"

#include <algorithm>
#include <ranges>

#include "base/folder_tree.h"
#include "base/strings.h"
#include "judge/compile/object_file.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/embedded.h"
#include "judge/support/error.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

using base::Fd;
using sandbox::Ending;

std::string describe_exceeded_limit(Ending ending, const sandbox::Limits& limits) {
  switch (ending) {
    case Ending::CpuLimit:
      return "took more than " + to_text(limits.cpu);
    case Ending::WallLimit:
      return "took more than " + to_text(limits.wall);
    case Ending::MemoryLimit:
    case Ending::AllocationRefused:
      return "needed more than " + to_text(limits.memory) + " of memory";
    case Ending::OutputLimit:
      return "printed more than " + to_text(limits.output);
    case Ending::ScratchLimit:
      return "wrote more than " + to_text(limits.scratch) + " of files";
    case Ending::TaskLimit:
      return "started too many processes";
    case Ending::Exited:
    case Ending::Signalled:
      break;
  }
  return "";
}

CompileError make_compile_error(const sandbox::Outcome& outcome, const sandbox::Limits& limits) {
  const std::string message = outcome.errors + outcome.output.reopen().read(base::kib(32));
  // If its child exceeds the limit, a compiler driver deletes the file and reports its own crash.
  if (message.find("File size limit exceeded signal") != std::string::npos) {
    return {"the compiler " + describe_exceeded_limit(Ending::ScratchLimit, limits) + "\n",
            /*is_over_limit=*/true};
  }
  if (const std::string limit = describe_exceeded_limit(outcome.ending, limits); !limit.empty()) {
    return {"the compiler " + limit + "\n" + message, /*is_over_limit=*/true};
  }
  // A source that stays within its limits cannot fill the host's disk, so a full disk is not CE.
  for (const char* symptom : {"No space left on device", "Disk quota exceeded"}) {
    if (message.find(std::string(": ") + symptom) != std::string::npos &&
        fs::space(fs::path("/proc/self/fd") / std::to_string(outcome.scratch.number())).available <
            limits.scratch.count() / 16) {
      throw JudgeError("the disk filled up while compiling; free some space in TMPDIR");
    }
  }
  if (!base::trim(message).empty()) return {message};
  throw JudgeError("the compiler failed without a message ({} {}); try `judge doctor`",
                   outcome.ending == Ending::Signalled ? "signal" : "exit status", outcome.status);
}

/// The files that compile commands find in {kit}.
constexpr std::array kKit = {"compile_go.sh",     "compile_javascript.js", "compile_kotlin.sh",
                             "compile_python.py", "compile_script.sh",     "setter.h"};

void write_kit(const fs::path& folder) {
  for (const char* name : kKit) {
    const std::string_view text = embedded_file(name);
    disk::write_new(folder / name, text);
    if (text.starts_with("#!")) fs::permissions(folder / name, static_cast<fs::perms>(0755));
  }
}

}  // namespace

sandbox::Limits compiler_limits(const Language& language) {
  return {.cpu = language.compile_time,
          .wall = language.compile_time * 3 / 2,
          .memory = kCompilerMemory,
          .output = base::mib(8),
          .scratch = base::mib(256),
          .tasks = 256};
}

CompileRunner::CompileRunner(const CompileEnvironment& environment, const Language& language,
                             const Toolchain& toolchain, const std::vector<SourceFile>& files,
                             fs::path folder)
    : environment_(environment),
      language_(language),
      toolchain_(toolchain),
      limits_(compiler_limits(language)),
      layout_(language, files),
      folder_(std::move(folder)),
      kit_(environment.cache.find_or_make(kit_key(), write_kit)) {
  for (std::size_t index = 0; index < files.size(); ++index) {
    const fs::path path = folder_ / layout_.places[index].path;
    disk::create_readable_folders(path.parent_path());
    disk::write_new(path, files[index].text);
    // A build script may start the others, and no run can change a file's mode.
    if (language.is_script) fs::permissions(path, static_cast<fs::perms>(0755));
  }
}

void CompileRunner::raise_limits(Duration time, Bytes memory) {
  limits_.memory = std::max(limits_.memory, memory);
  limits_.cpu = std::max(limits_.cpu, time);
  limits_.wall = std::max(limits_.wall, time * 3 / 2);
}

std::string CompileRunner::kit_key() {
  return disk::hash_of_list(
      base::map_to_vector(kKit, [](auto it) { return std::string(embedded_file(it)); }));
}

bool CompileRunner::is_error_in_source(const CompileError& error) const {
  return std::ranges::any_of(base::split(error.message, "\n"), [&](const std::string& line) {
    const fs::path name = fs::path(line.substr(0, line.find(':'))).filename();
    const auto has_that_name = [&](const SourceLayout::Place& place) {
      return fs::path(place.path).filename() == name;
    };
    return line.find(": error: ") != std::string::npos &&
           std::ranges::any_of(layout_.places, has_that_name);
  });
}

std::optional<CompileError> CompileRunner::compile_other_units() {
  if (language_.link.empty() || mentions(language_.compile, "{sources}")) return std::nullopt;
  for (const SourceLayout::Place& place : layout_.places | std::views::drop(1)) {
    if (!place.is_unit) continue;
    Command command = language_.compile;
    for (std::string& word : command)
      word = fill_placeholders(word, {{"source", place.argument()}});
    object_folders_.push_back(fmt::format("unit-{}", object_folders_.size() + 1));
    if (auto error = run(command, object_folders_.back())) return error;
  }
  return std::nullopt;
}

std::optional<CompileError> CompileRunner::link() {
  const Command command = link_command();
  const bool is_linked =
      may_link_quickly() && std::ranges::any_of(language_.quick_links, [&](const Command& flags) {
        return !run(with_flags(command, flags));
      });
  return is_linked ? std::nullopt : run(command);
}

/// Returns the language's link command, with the other units' object files after the first one's.
Command CompileRunner::link_command() const {
  Command command;
  for (const std::string& word : language_.link) {
    command.push_back(word);
    if (!word.starts_with("{program}/") || !word.ends_with(".o")) continue;
    for (const std::string& folder : object_folders_) {
      command.push_back(fill_placeholders(word, {{"program", "{program}/" + folder}}));
    }
  }
  return command;
}

bool CompileRunner::may_link_quickly() const {
  return std::ranges::none_of(fs::recursive_directory_iterator(folder_),
                              [](const fs::directory_entry& file) {
                                return file.path().extension() == ".o" && file.is_regular_file() &&
                                       shadows_c_library(Fd::open(file.path()).read());
                              });
}

std::optional<CompileError> CompileRunner::run(const Command& command, const std::string& into,
                                               const std::vector<sandbox::ReadOnlyMount>& mounts) {
  if (command.empty()) return std::nullopt;
  sandbox::Spec spec = toolchain_.spec_for(layout_.with_sources(command), layout_.placeholders);
  spec.limits = limits_;
  spec.may_start_processes = true;
  spec.mounts = mounts;
  spec.mounts.push_back({SourceLayout::kProgram, folder_});
  spec.mounts.push_back({SourceLayout::kKit, kit_.folder()});
  if (offers_setter_header_) spec.environment.push_back("CPATH=" + layout_.placeholders.at("kit"));

  sandbox::Sandbox sandbox(environment_.host.setup(), spec, environment_.stop);
  const sandbox::Outcome outcome = sandbox.run();
  if (!outcome.succeeded()) return make_compile_error(outcome, spec.limits);
  disk::create_readable_folders(folder_ / into);
  base::copy_tree(outcome.scratch, Fd::open(folder_ / into));
  return std::nullopt;
}

}  // namespace judge
