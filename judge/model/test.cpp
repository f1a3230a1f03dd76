#include "judge/model/test.h"

#include <algorithm>
#include <iterator>

#include "base/ranges.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {

std::size_t find_test_id(std::string_view name, const std::vector<std::string>& ids) {
  const std::string wanted = text::to_nfc(name);
  std::vector<std::string> matches;
  std::ranges::copy_if(ids, std::back_inserter(matches),
                       [&](const std::string& id) { return id.ends_with("/" + wanted); });
  if (base::contains(ids, wanted)) matches = {wanted};
  if (matches.empty()) throw InputError("{}", text::unknown("test", wanted, ids));
  if (matches.size() > 1) {
    throw InputError(R"(several tests are named "{}"; say which: {})", wanted,
                     text::joined(matches, ", "));
  }
  return static_cast<std::size_t>(std::ranges::find(ids, matches[0]) - ids.begin());
}

}  // namespace judge
