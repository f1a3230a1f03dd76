#pragma once

#include <memory>
#include <optional>
#include <span>

#include "sandbox/channel.h"
#include "sandbox/helper/launcher.h"
#include "sandbox/protocol.h"

namespace sandbox {

/// The parent of every run in one sandbox; in namespaces, also their init. It is small and has one
/// thread, because a run starts as its fork and reports the fork's memory as its own.
class Supervisor {
 public:
  /// Prepares all that runs share, and confines this process as far as its work allows.
  Supervisor(const protocol::Opening& opening, const Identity& identity, const Channel& judge);

  /// Answers requests until the judge hangs up.
  void serve();

 private:
  void supply(const std::vector<std::string>& names, std::span<const base::Fd> contents) const;
  protocol::Reply run(const protocol::Request& request, base::Fd& input, base::Fd& output);
  Ending explain_signal(int signal) const;

  const Spec& spec_;
  const Identity& identity_;
  const Channel& judge_;
  std::unique_ptr<Accountant> accountant_;
  std::unique_ptr<Enclosure> enclosure_;
  std::unique_ptr<Filter> filter_;
  Launcher launcher_;
};

}  // namespace sandbox
