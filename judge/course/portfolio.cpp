#include "judge/course/portfolio.h"

#include <algorithm>
#include <set>

#include "judge/model/error.h"
#include "judge/program/project.h"
#include "judge/text/decode.h"
#include "judge/text/names.h"

namespace judge {
namespace {

using Sheets = std::vector<const Sheet*>;

std::string name_of(const Sheet& sheet) {
  return text::joined(sheet.path, "/");
}

class Bundler {
 public:
  Bundler(const std::string& user, const std::vector<Sheet>& sheets, const BundlingRules& rules)
      : user_(user), sheets_(sheets), rules_(rules) {}

  Portfolio run() && {
    rules_.problem ? take_all_for(*rules_.problem) : take_by_name();
    for (const Sheet& sheet : sheets_) {
      if (!taken_.contains(&sheet))
        result_.leftovers.push_back({sheet.file->shown, reason_against(sheet)});
    }
    return std::move(result_);
  }

 private:
  Sheets select(const std::function<bool(const Sheet&)>& is_wanted) const {
    Sheets chosen;
    for (const Sheet& sheet : sheets_) {
      if (is_wanted(sheet)) chosen.push_back(&sheet);
    }
    return chosen;
  }

  void take_all_for(const std::string& problem) {
    const bool has_named_it = std::ranges::count(sheets_, problem, &Sheet::problem) > 0;
    take_project(problem, select([&](const Sheet& it) {
                   return !has_named_it || it.problem.empty() || it.problem == problem;
                 }));
  }

  void take_by_name() {
    std::set<std::string> problems_with_folders;
    for (const Sheet& sheet : sheets_) {
      if (sheet.problem.empty()) continue;
      if (!sheet.stands_alone) {
        problems_with_folders.insert(sheet.problem);
      } else if (const Language* language = rules_.language_of(sheet.path.back())) {
        const Sheets pool = select(
            [&](const Sheet& it) { return it.problem.empty() || it.problem == sheet.problem; });
        take_named(sheet, in_language(pool, *language), *language);
      }
    }
    for (const std::string& problem : problems_with_folders)
      take_project(problem, select([&](const Sheet& it) {
                     return it.problem == problem && !it.stands_alone;
                   }));
  }

  void take_project(const std::string& problem, const Sheets& sheets) {
    std::set<const Language*> seen = {nullptr};
    for (const Sheet* sheet : sheets) {
      const Language* language = rules_.language_of(sheet->path.back());
      if (!seen.insert(language).second) continue;
      take_versions(problem, in_language(sheets, *language), *language);
    }
  }

  /// It may be a part of a program that is called something else.
  void take_named(const Sheet& sheet, const Sheets& pool, const Language& language) {
    for (const std::size_t place : contents_in(pool, language).programs) {
      const Sheets parts = parts_of(pool[place], pool, language);
      if (std::ranges::count(parts, &sheet) == 0) continue;
      if (!taken_.contains(pool[place])) take(sheet.problem, parts, language);
      return;
    }
    take(sheet.problem, parts_of(&sheet, pool, language), language);
  }

  /// Of several, only those that are named after the problem, if any is.
  void take_versions(const std::string& problem, const Sheets& pool, const Language& language) {
    const auto [programs, spares] = contents_in(pool, language);
    Sheets starts;
    Sheets whole;
    for (std::size_t place = 0; place < pool.size(); ++place) {
      if (std::ranges::count(programs, place) > 0) starts.push_back(pool[place]);
      if (!spares.contains(place)) whole.push_back(pool[place]);
    }
    if (starts.size() < 2) return take(problem, whole, language);
    const auto is_named = [&](const Sheet* it) {
      return it->stands_alone && it->problem == problem;
    };
    if (std::ranges::any_of(starts, is_named)) std::erase_if(starts, std::not_fn(is_named));
    for (const Sheet* start : starts) take(problem, parts_of(start, pool, language), language);
  }

  Contents contents_in(const Sheets& pool, const Language& language) const {
    return pool.size() > Source::kMostFiles ? Contents()
                                            : contents_of(readable(pool, language), language);
  }

  Sheets parts_of(const Sheet* start, Sheets pool, const Language& language) const {
    // What lies in another folder is another version's, unless it is further down.
    std::erase_if(pool, [&](const Sheet* it) {
      return it->path.size() < start->path.size() ||
             !std::equal(start->path.begin(), start->path.end() - 1, it->path.begin());
    });
    if (pool.size() > Source::kMostFiles) return {start};
    const auto place = static_cast<std::size_t>(std::ranges::find(pool, start) - pool.begin());
    Sheets parts;
    for (const std::size_t used : files_used_by(place, readable(pool, language), language))
      parts.push_back(pool[used]);
    return parts;
  }

  void take(const std::string& problem, const Sheets& sheets, const Language& language) {
    Bundle bundle{problem};
    std::vector<disk::NamedBytes> files;
    for (const Sheet* sheet : sheets) {
      files.push_back({name_of(*sheet), sheet->bytes});
      bundle.files.push_back(sheet->file);
    }
    try {
      bundle.source = source_from(std::move(files), user_, language, rules_.encoding);
    } catch (const InputError& error) {
      for (const Sheet* sheet : sheets) faults_[sheet] = error.what();
      return;
    }
    taken_.insert(sheets.begin(), sheets.end());
    result_.programs.push_back(std::move(bundle));
  }

  Sheets in_language(Sheets sheets, const Language& language) const {
    std::erase_if(sheets, [&](const Sheet* it) {
      return rules_.language_of(it->path.back()) != &language &&
             !is_companion(it->path.back(), language);
    });
    return sheets;
  }

  std::vector<SourceFile> readable(const Sheets& sheets, const Language& language) const {
    std::vector<SourceFile> files;
    files.reserve(sheets.size());
    for (const Sheet* it : sheets)
      files.push_back(
          {name_of(*it), text::decoded_source(it->bytes, language.comments, rules_.encoding)});
    return files;
  }

  std::string reason_against(const Sheet& sheet) const {
    if (faults_.contains(&sheet)) return faults_.at(&sheet);
    if (rules_.problem && !sheet.problem.empty() && sheet.problem != rules_.problem)
      return "it is for " + sheet.problem;
    if (rules_.problem || !sheet.problem.empty() || !rules_.language_of(sheet.path.back()))
      return "no program that was taken uses it";
    return text::unknown("problem", std::filesystem::path(sheet.path.back()).stem().string(),
                         rules_.known_problems) +
           " (or use --problem)";
  }

  const std::string& user_;
  const std::vector<Sheet>& sheets_;
  const BundlingRules& rules_;
  Portfolio result_;
  std::set<const Sheet*> taken_;
  std::map<const Sheet*, std::string> faults_;
};

}  // namespace

Portfolio bundle(const std::string& user, const std::vector<Sheet>& sheets,
                 const BundlingRules& rules) {
  return Bundler(user, sheets, rules).run();
}

}  // namespace judge
