#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/program/program.h"
#include "sandbox/setup.h"

namespace judge {

/// The source is at fault: the verdict is CE.
struct CompileError {
  std::string message;
};

/// What any one step of compiling may use.
inline constexpr sandbox::Limits kCompilerLimits = {.cpu = std::chrono::seconds(20),
                                                    .wall = std::chrono::seconds(30),
                                                    .memory = base::mib(2048),
                                                    .output = base::mib(8),
                                                    .scratch = base::mib(256),
                                                    .tasks = 256};

/// The sandboxed steps that turn one source, in a folder, into a program there.
class Compilation {
 public:
  /// Writes the source into `folder`.
  Compilation(const sandbox::Setup& setup, std::stop_token stop, const Language& language,
              const Toolchain& toolchain, std::string_view text, std::filesystem::path folder);

  /// Lets the source include <setter.h> from `folder`.
  void offer_headers(const std::filesystem::path& folder);

  /// Runs the compile command, with `flags` after its first word. What it makes is put in the
  /// subfolder `into`.
  std::optional<CompileError> compile(const Command& flags = {}, const std::string& into = "");
  /// The same, using the head start in `head_start`.
  std::optional<CompileError> compile_from(const std::filesystem::path& head_start);
  /// Whether a message points at a mistake in the source itself.
  bool blames_source(const CompileError& error) const;

  /// The quickest way that is sure to give the same program as the link command alone.
  std::optional<CompileError> link();

 private:
  std::optional<CompileError> run(Command command, const Command& flags, const std::string& into,
                                  const std::vector<sandbox::Attachment>& attachments);
  bool may_link_quickly() const;

  const sandbox::Setup& setup_;
  std::stop_token stop_;
  const Language& language_;
  const Toolchain& toolchain_;
  Layout layout_;
  std::filesystem::path folder_;
  std::optional<std::filesystem::path> headers_;
};

}  // namespace judge
