#include "base/system_call.h"

#include <string>
#include <system_error>

namespace base {

void throw_errno(std::string_view step, std::string_view subject) {
  const int code = errno;
  std::string what(step);
  if (!subject.empty()) what.append(" ").append(subject);
  throw std::system_error(code, std::generic_category(), what);
}

}  // namespace base
