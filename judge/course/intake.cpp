#include "judge/course/intake.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "judge/course/portfolio.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/model/timestamp.h"
#include "judge/program/project.h"
#include "judge/text/names.h"

namespace judge {
namespace {

/// They are all held in memory.
constexpr Bytes kMostSource = base::mib(1024);

struct Claimed {
  const HandedFile* file;
  Claim claim;
};

std::string reason_against_type(const std::string& name) {
  const std::string extension = base::lower_ascii(fs::path(name).extension().string());
  if (base::is_among(extension, ".7z .alz .egg .rar"))
    return "only zip and tar archives can be opened; unpack it in its place";
  return "it is in no known language";
}

Timestamp time_of(const Bundle& program) {
  return std::ranges::max(program.files, {}, &HandedFile::time)->time;
}

class Sorter {
 public:
  Sorter(const ClassFolder& folder, const Languages& languages, const IntakeOptions& options)
      : folder_(folder),
        languages_(languages),
        options_(options),
        naming_(options.naming, source_paths()),
        intake_{.skipped = folder.skipped} {}

  Intake run() && {
    std::vector<Claimed> claims = read_claims();
    tell_namesakes_apart(claims);
    std::map<std::string, std::vector<Sheet>, text::NaturalOrder> sheets;
    std::set<std::string> late;
    for (const auto& [file, claim] : claims) {
      if (claim.is_late) late.insert(claim.user);
      if (auto sheet = read_sheet(*file, claim)) sheets[claim.user].push_back(std::move(*sheet));
    }
    for (const auto& [user, own] : sheets) take_portfolio(user, own);
    if (!late.empty())
      intake_.warnings.push_back("Canvas marks these as late: " +
                                 text::joined({late.begin(), late.end()}, ", "));
    warn_of_empty_hands();
    warn_of_the_future();
    std::ranges::stable_sort(intake_.skipped, text::natural_less, &Skipped::file);
    return std::move(intake_);
  }

 private:
  const Language* language_of(const std::string& name) const {
    const Language* own = languages_.of_file(name);
    const Language* named = options_.language;
    return named && own && own == languages_.of_file(named->source) ? named : own;
  }

  bool is_code(const std::string& name) const {
    return language_of(name) || std::ranges::any_of(languages_.all(), [&](const Language& it) {
             return is_companion(name, it);
           });
  }

  std::vector<PathParts> source_paths() const {
    std::vector<PathParts> paths;
    for (const HandedFile& file : folder_.files) {
      if (language_of(file.parts.back())) paths.push_back(file.parts);
    }
    return paths;
  }

  std::vector<Claimed> read_claims() {
    std::vector<Claimed> claims;
    for (const HandedFile& file : folder_.files) {
      try {
        if (!is_code(file.parts.back()))
          throw InputError("{}", reason_against_type(file.parts.back()));
        Claim claim = naming_.claim(file.parts);
        claim.user = text::as_user_name(claim.user);
        if (claim.user.empty())
          throw InputError("the student's name in it is empty or too long; rename it");
        claims.push_back({&file, std::move(claim)});
      } catch (const InputError& error) {
        intake_.skipped.push_back({file.shown, error.what()});
      }
    }
    return claims;
  }

  /// Not otherwise, since Moodle numbers its participants anew for each assignment.
  void tell_namesakes_apart(std::vector<Claimed>& claims) {
    std::map<std::string, std::set<std::string>> accounts;
    for (const auto& [file, claim] : claims) {
      if (!claim.account.empty()) accounts[claim.user].insert(claim.account);
    }
    std::erase_if(accounts, [](const auto& it) { return it.second.size() < 2; });
    for (auto& [file, claim] : claims) {
      if (!claim.account.empty() && accounts.contains(claim.user))
        claim.user += "_" + claim.account;
    }
    for (const auto& [name, numbers] : accounts) {
      intake_.warnings.push_back(
          fmt::format("{} students are called {}, so each has the download's number after the "
                      "name; `judge reassign` can give them their ids",
                      numbers.size(), name));
    }
  }

  std::optional<Sheet> read_sheet(const HandedFile& file, const Claim& claim) {
    Sheet sheet{.file = &file, .path = claim.rest, .problem = claim.problem};
    for (auto name = claim.rest.begin(); sheet.problem.empty() && name != claim.rest.end();
         ++name) {
      sheet.problem = naming_.problem_named(*name);
      sheet.stands_alone = name + 1 == claim.rest.end();
    }
    try {
      sheet.bytes = disk::read_users_file(file.path, "source", Source::kLargest);
    } catch (const InputError& error) {
      intake_.skipped.push_back(
          {file.shown, base::replace_all(error.what(), disk::shown(file.path), claim.rest.back())});
      return std::nullopt;
    }
    size_ += Bytes(sheet.bytes.size());
    if (size_ <= kMostSource) return sheet;
    throw InputError("the class's sources are over the limit of {}; grade them in parts",
                     to_text(kMostSource));
  }

  void take_portfolio(const std::string& user, const std::vector<Sheet>& sheets) {
    Portfolio portfolio = bundle(user, sheets,
                                 {std::bind_front(&Sorter::language_of, this), options_.encoding,
                                  options_.naming.problem, options_.naming.problems});
    std::ranges::move(portfolio.leftovers, std::back_inserter(intake_.skipped));
    std::map<std::string, std::set<std::string>> versions;
    for (const Bundle& program : portfolio.programs) {
      versions[program.problem].insert(program.files[0]->shown);
      const auto is_earlier_copy = [&](const Bundle& other) {
        return other.problem == program.problem && other.source.bytes == program.source.bytes &&
               std::pair(time_of(other), &other) < std::pair(time_of(program), &program);
      };
      if (std::ranges::any_of(portfolio.programs, is_earlier_copy)) {
        skip(program, "it is a later copy of another of this student's");
      } else {
        take_program(user, program);
      }
    }
    for (const auto& [problem, files] : versions) {
      if (files.size() < 2) continue;
      intake_.warnings.push_back(
          fmt::format("{} has {} programs for {}, such as {}; if that is not one student, describe "
                      "the names with --pattern",
                      user, files.size(), problem, *files.rbegin()));
    }
  }

  /// The gradebook will show them as absent.
  void warn_of_empty_hands() {
    std::set<std::string> graded;
    for (const Arrival& it : intake_.arrivals) graded.insert(it.submission.user);
    std::set<std::string, text::NaturalOrder> others;
    const auto look_at = [&](const PathParts& path) {
      try {
        const Claim claim = naming_.claim(path);
        if (claim.is_loose && !is_code(path.back())) return;  // Such as README.txt.
        const std::string user = text::as_user_name(claim.user);
        if (!user.empty() && !graded.contains(user) && !graded.contains(user + "_" + claim.account))
          others.insert(user);
      } catch (const InputError&) {
        return;  // It is nobody's.
      }
    };
    for (const HandedFile& file : folder_.files) look_at(file.parts);
    for (const PathParts& path : folder_.unread) look_at(path);
    if (graded.empty() || others.empty()) return;
    intake_.warnings.push_back("nothing that these handed in can be graded: " +
                               text::joined({others.begin(), others.end()}, ", "));
  }

  void warn_of_the_future() {
    if (intake_.arrivals.empty()) return;
    const auto time = [](const Arrival& it) { return it.submission.submitted_at; };
    const Arrival& latest = *std::ranges::max_element(intake_.arrivals, {}, time);
    if (const auto doubt = doubt_about(time(latest), now()))
      intake_.warnings.push_back(latest.files[0] + ": " + *doubt);
  }

  void skip(const Bundle& program, const std::string& reason) {
    for (const HandedFile* file : program.files) intake_.skipped.push_back({file->shown, reason});
  }

  void take_program(const std::string& user, const Bundle& program) {
    const Source& source = program.source;
    Arrival arrival{{.problem = program.problem,
                     .user = user,
                     .language = source.language->id,
                     .file_name = source.file_name,
                     .encoding = source.encoding},
                    source.bytes};
    for (const HandedFile* file : program.files) arrival.files.push_back(file->shown);
    arrival.submission.submitted_at = options_.submitted_at.value_or(time_of(program));
    try {
      if (options_.require_gradable) options_.require_gradable(program.problem, *source.language);
      intake_.arrivals.push_back(std::move(arrival));
    } catch (const InputError& error) {
      skip(program, error.what());
    }
  }

  const ClassFolder& folder_;
  const Languages& languages_;
  const IntakeOptions& options_;
  Naming naming_;
  Intake intake_;
  Bytes size_;
};

}  // namespace

Intake take_in(const fs::path& path, const Languages& languages, const IntakeOptions& options) {
  const ClassFolder folder(path);
  return Sorter(folder, languages, options).run();
}

}  // namespace judge
