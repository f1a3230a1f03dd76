#include "judge/classroom/class_import.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "judge/classroom/class_owners.h"
#include "judge/classroom/student_files.h"
#include "judge/compile/project.h"
#include "judge/model/test_pairs.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

/// Limits the total size of the sources, because all of them are held in memory.
constexpr Bytes kMaxTotalSourceSize = base::mib(1024);

/// One student's files. Where a platform keeps several attempts, it is those of one attempt.
struct HandedIn {
  /// Any one of them, which says whose they are and when they came.
  const OwnedFile* owned = nullptr;
  std::vector<StudentFile> files;
};

std::string unsupported_type_reason(const std::string& name) {
  const std::string extension = base::lower_ascii(fs::path(name).extension().string());
  if (base::is_among(extension, ".7z .alz .egg .rar"))
    return "only zip and tar archives can be opened; unpack it in the same folder";
  return "it is in no known language";
}

Timestamp time_of(const StudentProgram& program) {
  return std::ranges::max(program.files, {}, &ClassFile::time)->time;
}

class ClassImporter {
 public:
  ClassImporter(const ClassFolder& folder, const Languages& languages,
                const ClassImportOptions& options)
      : folder_(folder),
        languages_(languages),
        options_(options),
        parser_(options.naming, source_paths()),
        imported_{.skipped = folder.skipped} {}

  ClassImport run() && {
    const ClassOwners owners = find_owners(folder_, parser_, options_.sheet, options_.roster);
    imported_.warnings = owners.warnings;
    for (const auto& [file, error] : owners.errors) {
      if (file)
        imported_.skipped.push_back(
            {file->shown,
             is_code(file->parts.back()) ? error : unsupported_type_reason(file->parts.back())});
    }
    std::map<std::string, std::map<std::string, HandedIn>, text::NaturalOrder> students;
    std::set<std::string> late;
    for (const OwnedFile& it : owners.files) {
      const bool is_program =
          it.file && !it.owner.is_platforms_own && is_code(it.owner.rest.back());
      if (it.file && !is_program)
        imported_.skipped.push_back(
            {it.file->shown, it.owner.is_platforms_own
                                 ? "the platform made it"
                                 : unsupported_type_reason(it.file->parts.back())});
      if (it.owner.is_loose_file && !is_code(it.owner.rest.back()))
        continue;  // Such as README.txt.
      HandedIn& attempt = students[it.owner.user][it.owner.attempt];
      attempt.owned = &it;
      if (it.owner.is_late) late.insert(it.owner.user);
      if (auto file = is_program ? read_student_file(*it.file, it.owner) : std::nullopt)
        attempt.files.push_back(std::move(*file));
    }
    for (const auto& [user, attempts] : students) {
      for (const auto& [name, attempt] : attempts)
        import_student_files(*attempt.owned, attempt.files);
      imported_.hand_ins.push_back({user, options_.assignment, options_.naming.problem.value_or(""),
                                    attempts.begin()->second.owned->account});
    }
    if (!late.empty())
      imported_.warnings.push_back("Canvas marks these students as late: " +
                                   text::joined({late.begin(), late.end()}, ", "));
    warn_about_students();
    warn_about_future_times();
    std::ranges::stable_sort(imported_.skipped, text::natural_less, &SkippedFile::file);
    return std::move(imported_);
  }

 private:
  const Language* language_of(const std::string& name) const {
    const Language* own = languages_.of_file(name);
    const Language* named = options_.language;
    if (named && named->is_output) return own || is_named_as_input(name) ? nullptr : named;
    return named && own && own == languages_.of_file(named->source) ? named : own;
  }

  bool is_code(const std::string& name) const {
    return language_of(name) || std::ranges::any_of(languages_.all(), [&](const Language& it) {
             return is_companion(name, it);
           });
  }

  std::vector<PathParts> source_paths() const {
    std::vector<PathParts> paths;
    for (const ClassFile& file : folder_.files) {
      if (language_of(file.parts.back())) paths.push_back(file.parts);
    }
    return paths;
  }

  std::optional<StudentFile> read_student_file(const ClassFile& file, const FileOwner& owner) {
    StudentFile student_file{.file = &file, .path = owner.rest, .problem = owner.problem};
    for (const std::string& name : owner.rest) {
      if (!student_file.problem.empty()) break;
      student_file.problem = parser_.problem_named(name);
      student_file.is_named_after_problem = &name == &owner.rest.back();
    }
    try {
      student_file.bytes =
          disk::read_users_file(file.path, "source", Source::largest_in(options_.language));
    } catch (const InputError& error) {
      imported_.skipped.push_back(
          {file.shown,
           base::replace_all(error.what(), disk::display_path(file.path), owner.rest.back())});
      return std::nullopt;
    }
    size_ += Bytes(student_file.bytes.size());
    if (size_ <= kMaxTotalSourceSize) return student_file;
    throw InputError("the class's sources are over the limit of {}; grade them in parts",
                     to_text(kMaxTotalSourceSize));
  }

  void import_student_files(const OwnedFile& owned, const std::vector<StudentFile>& student_files) {
    const std::string& user = owned.owner.user;
    GroupedStudentFiles found =
        find_programs(user, student_files,
                      {std::bind_front(&ClassImporter::language_of, this), options_.encoding,
                       options_.naming.problem, options_.naming.problems});
    std::ranges::move(found.leftovers, std::back_inserter(imported_.skipped));
    std::map<std::string, std::set<std::string>> versions;
    for (const StudentProgram& program : found.programs) {
      versions[program.problem].insert(program.files[0]->shown);
      const auto is_earlier_copy = [&](const StudentProgram& other) {
        return other.problem == program.problem && other.source.bytes == program.source.bytes &&
               std::pair(time_of(other), &other) < std::pair(time_of(program), &program);
      };
      if (std::ranges::any_of(found.programs, is_earlier_copy)) {
        skip(program, "it is a later copy of another program by this student");
      } else {
        import_program(owned, program);
      }
    }
    for (const auto& [problem, files] : versions) {
      if (files.size() < 2) continue;
      imported_.warnings.push_back(
          fmt::format("{} has {} programs for {}, such as {}; if that is not one student, describe "
                      "the names with --pattern",
                      user, files.size(), problem, *files.rbegin()));
    }
  }

  /// Names the students of whose files none can be graded, and those who are not on the roster.
  void warn_about_students() {
    std::set<std::string> graded;
    for (const ImportedSubmission& it : imported_.submissions) graded.insert(it.submission.user);
    std::vector<std::string> others;
    for (const HandIn& it : imported_.hand_ins) {
      if (!graded.contains(it.user)) {
        others.push_back(it.user);
      } else if (options_.roster && !options_.roster->find(it.user)) {
        imported_.warnings.push_back(options_.roster->describe_mismatch(it.user) +
                                     "; grade again with the platform's --sheet, correct the "
                                     "roster, or use `judge reassign`");
      }
    }
    if (graded.empty() || others.empty()) return;
    imported_.warnings.push_back("these students handed in nothing that can be graded: " +
                                 text::joined(others, ", "));
  }

  Submission::Timing timing_of(const FileOwner& owner, const StudentProgram& program) const {
    using enum Submission::Timing;
    const bool is_file_time_true = owner.platform == Platform::None &&
                                   options_.assignment.empty() && !program.files[0]->is_in_clone;
    if (options_.submitted_at || owner.time || is_file_time_true) return Known;
    return owner.is_late ? MarkedLate : Unknown;
  }

  void warn_about_future_times() {
    if (imported_.submissions.empty()) return;
    const auto time = [](const ImportedSubmission& it) { return it.submission.submitted_at; };
    const ImportedSubmission& latest = *std::ranges::max_element(imported_.submissions, {}, time);
    if (const auto warning = future_time_warning(time(latest), now()))
      imported_.warnings.push_back(latest.files[0] + ": " + *warning);
  }

  void skip(const StudentProgram& program, const std::string& reason) {
    for (const ClassFile* file : program.files) imported_.skipped.push_back({file->shown, reason});
  }

  void import_program(const OwnedFile& owned, const StudentProgram& program) {
    const FileOwner& owner = owned.owner;
    const Source& source = program.source;
    ImportedSubmission item{
        {.problem = program.problem,
         .user = owner.user,
         .language = source.language->id,
         .file_name = source.file_name,
         .submitted_at = options_.submitted_at.value_or(owner.time.value_or(time_of(program))),
         .encoding = source.encoding,
         .timing = timing_of(owner, program),
         .assignment = options_.assignment},
        source.bytes,
        base::map_to_vector(program.files, &ClassFile::shown),
        owner.time && !options_.submitted_at,
        owned.unmatched_name};
    try {
      if (options_.require_gradable) options_.require_gradable(program.problem, *source.language);
      imported_.submissions.push_back(std::move(item));
    } catch (const InputError& error) {
      skip(program, error.what());
    }
  }

  const ClassFolder& folder_;
  const Languages& languages_;
  const ClassImportOptions& options_;
  FileNameParser parser_;
  ClassImport imported_;
  Bytes size_;
};

}  // namespace

ClassImport import_class(const fs::path& path, const Languages& languages,
                         const ClassImportOptions& options) {
  const ClassFolder folder(path);
  return ClassImporter(folder, languages, options).run();
}

}  // namespace judge
