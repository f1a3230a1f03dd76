#pragma once

#include <filesystem>

#include "base/claimed_folder.h"
#include "base/fd.h"

namespace judge::disk {

/// An empty folder under $TMPDIR. It goes with this object, or with the next one if the judge is
/// killed.
class ScratchFolder {
 public:
  ScratchFolder();

  std::filesystem::path path() const { return parent_path_ / claim_.name(); }

 private:
  std::filesystem::path parent_path_;
  base::Fd parent_;
  base::ClaimedFolder claim_;
};

}  // namespace judge::disk
