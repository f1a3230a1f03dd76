#pragma once

#include "tests/end_to_end/fixture.h"

namespace end_to_end {

constexpr const char* kAdds = "print(sum(map(int, input().split())))\n";
/// These fail the hidden test, the sample, and only a test with a negative number.
constexpr const char* kPrintsThree = "print(3)\n";
constexpr const char* kPrintsHundred = "print(100)\n";
constexpr const char* kDropsSigns = "print(sum(abs(int(it)) for it in input().split()))\n";

/// A folder called class, in the workspace.
class Class : public Judge {
 protected:
  Class() { environment["TZ"] = "KST-9"; }

  void hand_in(const std::string& name, std::string_view source) const {
    workspace.write("class/" + name, source);
  }

  Json grade(Words more = {}) const {
    more.insert(more.begin(), {"grade", "class"});
    return json(more);
  }

  void add_test(const std::string& name, const std::string& input,
                const std::string& answer) const {
    workspace.write("testdata/sum/" + name + ".in", input);
    workspace.write("testdata/sum/" + name + ".ans", answer);
  }

  /// Those members of each item, as "1 WA, 2 AC".
  static std::string digest(const Json& items, const Words& keys) {
    std::string text;
    for (const Json& item : items) {
      if (!text.empty()) text += ",";
      for (const std::string& key : keys) {
        const Json& value = item.at(key);
        text += fmt::format("{}{}", text.empty() ? "" : " ",
                            value.is_string() ? value.get<std::string>() : value.dump());
      }
    }
    return text;
  }
};

}  // namespace end_to_end
