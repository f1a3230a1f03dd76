#include "judge/disk/scratch_folder.h"

#include "base/environment.h"

namespace judge::disk {

ScratchFolder::ScratchFolder()
    : parent_path_(std::filesystem::absolute(base::environment("TMPDIR").value_or("/tmp"))),
      parent_(base::Fd::open(parent_path_, O_RDONLY | O_DIRECTORY)),
      claim_(parent_) {
  base::ClaimedFolder::sweep(parent_);
}

}  // namespace judge::disk
