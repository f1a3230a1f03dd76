#include "judge/program/compilation.h"

#include <algorithm>

#include "base/folder_tree.h"
#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/model/error.h"
#include "judge/program/embedded.h"
#include "judge/program/object_file.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

using base::Fd;
using sandbox::Ending;

std::string passed_limit(Ending ending) {
  switch (ending) {
    case Ending::CpuLimit:
      return "took more than " + to_text(kCompilerLimits.cpu);
    case Ending::WallLimit:
      return "took more than " + to_text(kCompilerLimits.wall);
    case Ending::MemoryLimit:
    case Ending::AllocationRefused:
      return "needed more than " + to_text(kCompilerLimits.memory) + " of memory";
    case Ending::OutputLimit:
      return "printed more than " + to_text(kCompilerLimits.output);
    case Ending::ScratchLimit:
      return "wrote more than " + to_text(kCompilerLimits.scratch) + " of files";
    case Ending::TaskLimit:
      return "started too many processes";
    case Ending::Exited:
    case Ending::Signalled:
      break;
  }
  return "";
}

CompileError explain(const sandbox::Outcome& outcome) {
  const std::string message = outcome.errors + outcome.output.reopen().read(base::kib(32));
  // A driver whose child passes the limit removes the file, and calls that an internal error.
  if (message.find("File size limit exceeded signal") != std::string::npos) {
    return {"the compiler " + passed_limit(Ending::ScratchLimit) + "\n"};
  }
  if (const std::string limit = passed_limit(outcome.ending); !limit.empty()) {
    return {"the compiler " + limit + "\n" + message};
  }
  // Within its limits, no source makes the host run out of anything.
  for (const char* symptom : {"No space left on device", "Disk quota exceeded"}) {
    if (message.find(std::string(": ") + symptom) != std::string::npos &&
        fs::space(fs::path("/proc/self/fd") / std::to_string(outcome.scratch.number())).available <
            kCompilerLimits.scratch.count() / 16) {
      throw JudgeError("the disk filled up while compiling; free some space in TMPDIR");
    }
  }
  if (!base::trim(message).empty()) return {message};
  throw JudgeError("the compiler failed without a message ({} {}); try `judge doctor`",
                   outcome.ending == Ending::Signalled ? "signal" : "exit status", outcome.status);
}

void write_kit(const fs::path& folder) {
  disk::write_new(folder / "compile_python.py", embedded::kCompilePython);
  disk::write_new(folder / "setter.h", embedded::kSetterHeader);
}

}  // namespace

Compilation::Compilation(const Workshop& workshop, const Language& language,
                         const Toolchain& toolchain, std::string_view text, fs::path folder)
    : workshop_(workshop),
      language_(language),
      toolchain_(toolchain),
      layout_(language, text),
      folder_(std::move(folder)),
      kit_(workshop.cache.find_or_make(kit_key(), write_kit)) {
  disk::write_new(folder_ / layout_.source_name, text);
}

std::string Compilation::kit_key() {
  return disk::hash_of_list(
      {std::string(embedded::kCompilePython), std::string(embedded::kSetterHeader)});
}

bool Compilation::blames_source(const CompileError& error) const {
  return std::ranges::any_of(base::split(error.message, "\n"), [&](const std::string& line) {
    return line.starts_with(layout_.placeholders.at("source") + ":") &&
           line.find(": error: ") != std::string::npos;
  });
}

std::optional<CompileError> Compilation::link() {
  const bool is_linked =
      may_link_quickly() && std::ranges::any_of(language_.quick_links, [&](const Command& flags) {
        return !run(with_flags(language_.link, flags));
      });
  return is_linked ? std::nullopt : run(language_.link);
}

bool Compilation::may_link_quickly() const {
  return std::ranges::none_of(disk::list_folder(folder_), [&](const std::string& name) {
    return name.ends_with(".o") && shadows_c_library(Fd::open(folder_ / name).read());
  });
}

std::optional<CompileError> Compilation::run(const Command& command, const std::string& into,
                                             const std::vector<sandbox::Attachment>& attachments) {
  if (command.empty()) return std::nullopt;
  sandbox::Spec spec = toolchain_.spec_for(command, layout_.placeholders);
  spec.limits = kCompilerLimits;
  spec.may_start_processes = true;
  spec.attachments = attachments;
  spec.attachments.push_back({Layout::kProgram, folder_});
  spec.attachments.push_back({Layout::kKit, kit_.folder()});
  if (offers_setter_header_) spec.environment.push_back("CPATH=" + layout_.placeholders.at("kit"));

  sandbox::Sandbox sandbox(workshop_.host.setup(), spec, workshop_.stop);
  const sandbox::Outcome outcome = sandbox.run();
  if (!outcome.succeeded()) return explain(outcome);
  fs::create_directories(folder_ / into);
  base::copy_tree(outcome.scratch, Fd::open(folder_ / into));
  return std::nullopt;
}

}  // namespace judge
