#include "judge/classroom/course_store.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "judge/classroom/course_yaml.h"
#include "judge/classroom/roster_file.h"
#include "judge/support/disk/file_stamp.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

std::set<std::string> problems_mentioned_in(const fs::path& file, const Workspace& workspace) try {
  const auto as_words = [](const std::string& text) {
    return " " + text::joined(base::split(text, " \t\r\n[]{},:'\"#"), " ") + " ";
  };
  const std::string words = as_words(disk::read_users_text(file, "assignment", base::mib(1)));
  std::set<std::string> found;
  for (const std::string& id : workspace.problem_ids()) {
    if (words.find(as_words(id)) != std::string::npos) found.insert(id);
  }
  return found;
} catch (const InputError&) {
  return {};
}

}  // namespace

template <typename Value>
void CourseStore::refresh(Cached<Value>& cached, const std::vector<std::string>& files,
                          const auto& read) {
  const auto stamp = disk::stamp_of(files);
  if (stamp && stamp == cached.stamp) return;
  try {
    cached.value = std::make_shared<const Value>(read());
    cached.error.clear();
  } catch (const InputError& error) {
    if (!keeps_last_good_) throw;
    report_once("error", cached.error = error.what());
  }
  cached.stamp = stamp;
}

template <typename Value>
std::vector<Value> CourseStore::refresh_folder(const char* folder,
                                               std::map<std::string, Cached<Value>>& known,
                                               Course& course, const auto& read) {
  std::vector<Value> values;
  std::set<std::string> ids;
  for (const std::string& name : disk::list_folder(workspace_.root() / folder)) {
    const fs::path file = workspace_.root() / folder / name;
    if (!base::is_among(base::lower_ascii(file.extension().string()), ".yaml .yml")) {
      if (name.ends_with(".txt"))
        report_once("warning", fmt::format("{} is ignored; to use it, end its name in .yaml",
                                           disk::display_path(file)));
      continue;
    }
    const bool is_second = !ids.insert(text::to_nfc(file.stem().string())).second;
    Cached<Value>& cached = known[name];
    refresh(cached,
            {workspace_.settings_file(), course.settings.roster_file, file,
             workspace_.root() / "problems", file.parent_path()},
            [&] {
              if (is_second)
                throw InputError("{} has the same id as another file; remove one",
                                 disk::display_path(file));
              return read(file);
            });
    if (cached.value) values.push_back(*cached.value);
    course.errors.push_back(cached.error);
    if (!cached.error.empty())
      course.problems_in_doubt.merge(problems_mentioned_in(file, workspace_));
  }
  return values;
}

void CourseStore::report_once(std::string_view label, const std::string& message) {
  if (reported_.insert(message).second) report_(label, message);
}

WorkspaceSettings CourseStore::settings() {
  const std::scoped_lock lock(mutex_);
  // The folder is watched too, in case the roster that the file names appears there.
  refresh(settings_, {workspace_.settings_file(), workspace_.root()}, [&] {
    WorkspaceSettings settings = read_judge_yaml(workspace_.settings_file());
    settings.staff.push_back(owner_);
    use_time_zone(settings.time_zone);
    return settings;
  });
  return *settings_.value;
}

Course CourseStore::course() {
  const std::scoped_lock lock(mutex_);
  Course course{settings()};
  const std::string settings_file = workspace_.settings_file();
  const std::string roster_file = course.settings.roster_file;
  if (roster_file.empty()) {
    roster_ = {};
  } else {
    refresh(roster_, {settings_file, roster_file}, [&] {
      return read_roster(
          roster_file, [this](std::string_view it) { report_once("warning", std::string(it)); },
          course.settings.staff);
    });
  }
  course.roster = roster_.value;
  course.errors = {settings_.error, roster_.error};

  course.assignments = refresh_folder(
      "assignments", assignments_, course,
      [&](const fs::path& file) { return read_assignment(file, workspace_, course.roster.get()); });
  course.contests = refresh_folder("contests", contests_, course, [&](const fs::path& file) {
    return parse_contest(disk::read_users_text(file, "contest", base::mib(1)), file, workspace_);
  });
  std::erase(course.errors, "");
  std::ranges::stable_sort(course.contests, {}, &Contest::starts);
  std::ranges::stable_sort(course.assignments, {}, [](const Assignment& it) {
    return it.deadlines.due.value_or(Timestamp::max());
  });
  return course;
}

}  // namespace judge
