#include "judge/db/queue_claims.h"

#include "judge/support/disk/hash.h"

namespace judge {

QueueClaims::QueueClaims(const fs::path& history) {
  const fs::path path = fs::weakly_canonical(fs::absolute(history));
  folder_ = base::Fd::try_open(path.parent_path());
  first_byte_ = std::stoll(disk::hash_of(path.filename().string()).substr(0, 5), nullptr, 16) << 40;
}

short QueueClaims::control(int command, short type, std::int64_t submission) const {
  struct flock range{
      .l_type = type, .l_whence = SEEK_SET, .l_start = first_byte_ + submission, .l_len = 1};
  return fcntl(folder_.number(), command, &range) == 0 ? range.l_type : short{F_UNLCK};
}

}  // namespace judge
