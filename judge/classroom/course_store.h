#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/course.h"
#include "judge/problem/workspace.h"

namespace judge {

/// The one place where judge.yaml, the roster, the assignments and the contests are read. It reads
/// a file again only when that has changed. Threads may share one.
class CourseStore {
 public:
  using Report = std::function<void(std::string_view label, std::string_view message)>;

  /// `owner` counts as staff. `report` gets each warning, and each error that is not thrown, once.
  CourseStore(const Workspace& workspace, std::string owner, Report report)
      : workspace_(workspace), owner_(std::move(owner)), report_(std::move(report)) {}

  /// A mistake in a file is thrown as an InputError. After this call it is reported instead, and
  /// the last good version of that file stays in use.
  void keep_last_good() { keeps_last_good_ = true; }

  /// Reads only judge.yaml, and makes its time zone the local one.
  WorkspaceSettings settings();
  Course course();

 private:
  template <typename Value>
  struct Cached {
    std::optional<std::string> stamp;
    std::shared_ptr<const Value> value;
    std::string error;
  };

  template <typename Value>
  void refresh(Cached<Value>& cached, const std::vector<std::string>& files, const auto& read);
  /// Reads each YAML file in `folder` with `read`, and notes the mistakes in `course`.
  template <typename Value>
  std::vector<Value> refresh_folder(const char* folder, std::map<std::string, Cached<Value>>& known,
                                    Course& course, const auto& read);
  void report_once(std::string_view label, const std::string& message);

  const Workspace& workspace_;
  std::string owner_;
  Report report_;
  bool keeps_last_good_ = false;

  std::recursive_mutex mutex_;
  Cached<WorkspaceSettings> settings_;
  Cached<Roster> roster_;
  std::map<std::string, Cached<Assignment>> assignments_;
  std::map<std::string, Cached<Contest>> contests_;
  std::set<std::string> reported_;
};

}  // namespace judge
