#pragma once

#include "tests/end_to_end/fixture.h"
#include "tests/support/zip.h"

namespace end_to_end {

/// A package outside the workspace.
class Packaged : public Judge {
 protected:
  void put(const fs::path& name, std::string_view bytes) const {
    outside.write("pack" / name, bytes);
  }

  /// Submits a C program that runs `body` before it prints the sum.
  Json submitted(std::string_view body, const Words& more = {}) const {
    Words words = {"submit", package, workspace.write("a.c", sum_after(body))};
    words.insert(words.end(), more.begin(), more.end());
    return json(words);
  }

  /// "WA 30"
  std::string outcome(std::string_view body) const {
    const Json result = submitted(body);
    return fmt::format("{} {}", result.value("verdict", ""), result["score"].dump());
  }

  void expect_package_refused(std::string_view words) const {
    fs::remove_all(workspace / ".judge");
    expect_refusal({"submit", package, workspace.write("a.c", kSumInC)}, words);
  }

  /// Each of its files, with `prefix` before the name.
  std::vector<support::ZipEntry> entries(const std::string& prefix) const {
    std::vector<support::ZipEntry> found;
    for (const auto& entry : fs::recursive_directory_iterator(outside / "pack")) {
      if (entry.is_regular_file())
        found.push_back({prefix + entry.path().lexically_relative(outside / "pack").string(),
                         support::read_file(entry.path())});
    }
    return found;
  }

  std::string package = outside / "pack";
};

}  // namespace end_to_end
