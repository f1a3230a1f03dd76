#pragma once

#include "base/fd.h"

// Steps on a cgroup2 folder that both the judge and its caretaker take.
namespace sandbox {

/// Whether this process is the cgroup's only member.
bool is_alone_in(const base::Fd& cgroup);

/// Takes back the controllers that `cgroup` hands out, and moves this process into it.
void move_back_into(const base::Fd& cgroup);

}  // namespace sandbox
