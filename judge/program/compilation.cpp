#include "judge/program/compilation.h"

#include <algorithm>

#include "base/folder_tree.h"
#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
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

}  // namespace

Compilation::Compilation(const sandbox::Setup& setup, std::stop_token stop,
                         const Language& language, const Toolchain& toolchain,
                         std::string_view text, fs::path folder)
    : setup_(setup),
      stop_(std::move(stop)),
      language_(language),
      toolchain_(toolchain),
      layout_(language, text),
      folder_(std::move(folder)) {
  layout_.placeholders["head_start"] = "../head-start";
  const fs::path source = folder_ / layout_.source_name;
  Fd::open(source, O_WRONLY | O_CREAT | O_EXCL, 0644).write(text);
  fs::permissions(source, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
}

void Compilation::offer_headers(const fs::path& folder) {
  headers_ = folder;
}

std::optional<CompileError> Compilation::compile(const Command& flags, const std::string& into) {
  return run(language_.compile, flags, into, {});
}

std::optional<CompileError> Compilation::compile_from(const fs::path& head_start) {
  return run(language_.compile, language_.head_start.value_or(HeadStart()).use, "",
             {{"head-start", head_start}});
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
        return !run(language_.link, flags, "", {});
      });
  return is_linked ? std::nullopt : run(language_.link, {}, "", {});
}

bool Compilation::may_link_quickly() const {
  return std::ranges::none_of(disk::list_folder(folder_), [&](const std::string& name) {
    return name.ends_with(".o") && shadows_c_library(Fd::open(folder_ / name).read());
  });
}

std::optional<CompileError> Compilation::run(Command command, const Command& flags,
                                             const std::string& into,
                                             const std::vector<sandbox::Attachment>& attachments) {
  if (command.empty()) return std::nullopt;
  command.insert(command.begin() + 1, flags.begin(), flags.end());
  sandbox::Spec spec = toolchain_.spec_for(command, layout_.placeholders);
  spec.limits = kCompilerLimits;
  spec.may_start_processes = true;
  spec.attachments = attachments;
  spec.attachments.push_back({Layout::kAttachment, folder_});
  if (headers_) {
    spec.attachments.push_back({"include", *headers_});
    spec.environment.emplace_back("CPATH=../include");
  }

  sandbox::Sandbox sandbox(setup_, spec, stop_);
  const sandbox::Outcome outcome = sandbox.run();
  if (!outcome.succeeded()) return explain(outcome);
  fs::create_directories(folder_ / into);
  base::copy_tree(outcome.scratch, Fd::open(folder_ / into));
  return std::nullopt;
}

}  // namespace judge
