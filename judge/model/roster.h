#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

struct Student {
  static constexpr const char* kCanvasPrefix = "canvas:";
  static constexpr const char* kMoodlePrefix = "moodle:";

  /// The id exactly as the roster spells it, including leading zeros.
  std::string id;
  std::string name;
  /// Login names, and the parts of e-mail addresses before the "@".
  std::vector<std::string> aliases;
  std::string email;
  std::string login;
  /// A learning platform's own number for the student, such as "canvas:123".
  std::string account;
  /// The student's place among the records of the file.
  std::size_t row = 0;
};

class Roster {
 public:
  /// A name among `staff` matches no student, unless it is exactly one's id.
  explicit Roster(std::vector<Student> students, std::vector<std::string> staff = {});

  const std::vector<Student>& students() const { return students_; }
  /// Returns the index of the student whose id, e-mail, alias or name is `user`, if exactly one
  /// does.
  std::optional<std::size_t> find(const std::string& user) const;
  /// Finds the student whom a platform describes: by its account, then the student number, the
  /// whole e-mail address and the name. A name does not match against another account or number.
  std::optional<std::size_t> find(const Student& described) const;
  /// Says why `user` matches no single student.
  std::string describe_mismatch(const std::string& user) const;
  bool is_ambiguous(const std::string& user) const { return candidates(user).size() > 1; }

 private:
  using Indices = std::set<std::size_t>;
  using Index = std::map<std::string, Indices>;

  Indices candidates(const std::string& user) const;
  static Indices look_up(const Index& index, const std::string& key);
  /// Matches a user name that combines an id and a name, such as "2024001_김민수".
  Indices find_by_parts(const std::string& user) const;

  std::vector<Student> students_;
  std::vector<std::string> staff_;
  Index by_exact_id_;
  Index by_account_;
  Index by_email_;
  Index by_id_;
  Index by_other_name_;
  Index by_unaccented_name_;
};

}  // namespace judge
