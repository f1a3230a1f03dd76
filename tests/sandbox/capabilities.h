#pragma once

#include "sandbox/setup.h"

namespace sandbox::test {

/// Whether the kernel grants this user what an isolation needs. It is asked without the sandbox's
/// code, so that a broken sandbox fails its tests and does not skip them.
bool kernel_grants(Isolation isolation);

}  // namespace sandbox::test
