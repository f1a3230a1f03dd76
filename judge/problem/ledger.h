#pragma once

#include <map>
#include <string>

#include "judge/model/problem.h"

namespace judge {

/// What `judge test build` last wrote for one test. Files with other content are a person's.
struct LedgerRecord {
  std::string recipe;
  std::string input;
  std::string answer;
};

/// By test id.
using Ledger = std::map<std::string, LedgerRecord>;

/// Its file, in the problem's test folder.
constexpr const char* kLedgerName = ".generated";

/// The short hashes that a record holds.
std::string fingerprint(const Recipe& recipe);
std::string fingerprint(const std::string& content_hash);

/// A line that cannot be read is left out, which makes its files a person's.
Ledger read_ledger(const Problem& problem);
std::string to_text(const Ledger& ledger);

}  // namespace judge
