#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/history/sqlite.h"
#include "judge/model/judgement.h"

namespace judge {

/// Every submission and every judgement of it. Nothing is overwritten, and what a call has stored
/// survives a crash or a power cut.
class History {
 public:
  struct Filter {
    std::optional<std::string> user;
    std::optional<std::string> problem;
    std::optional<Verdict> verdict;
    std::optional<Timestamp> since;
    /// 0 is all.
    std::int64_t limit = 0;
  };

  /// A submission with its latest judgement; that is empty if grading has not finished.
  template <typename Judged>
  struct Entry {
    Submission submission;
    std::optional<Judged> judgement;
  };

  /// Creates the file if there is none.
  explicit History(const std::filesystem::path& path);
  static std::optional<History> open_existing(const std::filesystem::path& path);

  /// Returns the submission's id.
  std::int64_t add(const Submission& submission, std::string_view source);
  void add(std::int64_t submission, const Judgement& judgement, Timestamp judged_at);

  /// The name under which a package from outside the workspace is recorded: the one that it had
  /// before, or else `name`, with a mark of its identity if that is taken. Notes where it is now.
  std::string enrol_package(const std::string& identity, const std::string& name,
                            bool is_name_reserved, const std::filesystem::path& location);
  /// Both are empty if there has been no such package.
  std::optional<std::string> name_of_package(const std::string& identity) const;
  std::optional<std::filesystem::path> location_of_package(const std::string& name) const;

  /// Newest first, in constant memory.
  void list(const Filter& filter, const std::function<void(const Entry<Summary>&)>& visit) const;
  /// These throw InputError for an unknown id.
  Entry<Judgement> load(std::int64_t id) const;
  std::string source_of(std::int64_t id) const;

 private:
  [[noreturn]] void throw_unknown(std::int64_t id) const;

  sqlite::Database database_;
};

}  // namespace judge
