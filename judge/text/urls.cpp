#include "judge/text/urls.h"

namespace judge::text {

std::string without_credentials(const std::string& urls) {
  // A password may hold a comma, so all that comes before an @ goes, back to the scheme.
  std::string rest = urls;
  std::string result;
  for (std::size_t at = 0; (at = rest.find('@')) != std::string::npos; rest.erase(0, at + 1)) {
    const std::size_t scheme = rest.rfind("://", at);
    if (scheme != std::string::npos) result += rest.substr(0, scheme + 3);
  }
  return result + rest;
}

}  // namespace judge::text
