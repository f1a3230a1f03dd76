#include "sandbox/input.h"

#include <sys/mman.h>

#include "base/system_call.h"

namespace sandbox {

Input::Input(std::string_view data) : file_(base::Fd::in_memory(kLabel, MFD_ALLOW_SEALING)) {
  file_.write(data);
  seal();
}

Input::Input(const base::Fd& source) : file_(base::Fd::in_memory(kLabel, MFD_ALLOW_SEALING)) {
  file_.write_file(source);
  seal();
}

void Input::seal() const {
  constexpr int kSeals = F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL;
  base::check(fcntl(file_.number(), F_ADD_SEALS, kSeals), "seal the input");
}

}  // namespace sandbox
