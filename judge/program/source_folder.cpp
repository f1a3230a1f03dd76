#include "judge/program/source_folder.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "base/strings.h"
#include "judge/disk/archive.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/program/java_classes.h"
#include "judge/program/toolchain.h"
#include "judge/text/decode.h"
#include "judge/text/names.h"

namespace judge {
namespace {

constexpr std::size_t kMostEntries = 10'000;

/// Where tools keep code that is not the author's.
const std::vector<std::string> kToolFolders = {"CMakeFiles",   "__MACOSX",      "__pycache__",
                                               "node_modules", "site-packages", "venv"};

bool is_companion(const fs::path& name, const Language& language) {
  return std::ranges::count(language.companions, base::lower_ascii(name.extension().string())) > 0;
}

const Language& language_of(const fs::path& folder, const std::vector<fs::path>& names,
                            const Languages& languages) {
  std::set<std::string> ids;
  for (const fs::path& name : names) {
    if (const Language* language = languages.of_file(name)) ids.insert(language->id);
  }
  if (ids.size() == 1) return languages.named(*ids.begin());
  if (ids.empty()) {
    throw InputError("the folder {} has no file in a known language; name the source file itself",
                     disk::shown(folder));
  }
  throw InputError("the folder {} has files in {}; choose one with --lang", disk::shown(folder),
                   text::joined({ids.begin(), ids.end()}, " and "));
}

/// What other files would call it: its name without the extension, or that of its class.
std::string handle_of(const SourceFile& file, const Language& language) {
  if (!mentions({language.source}, "{public_class}")) return fs::path(file.name).stem();
  const JavaClasses classes = find_java_classes(file.text);
  const std::string name = classes.main_class.value_or(classes.public_class);
  return name.substr(name.rfind('.') + 1);
}

/// Which files refer to which, as far as names can tell.
class References {
 public:
  References(const std::vector<SourceFile>& files, const Language& language)
      : files_(files), language_(language) {
    for (std::size_t index = 0; index < files.size(); ++index) {
      for (const text::Token& token : text::scan(files[index].text, language.comments)) {
        if (token.kind == text::Token::Kind::Word) users_[std::string(token.text)].insert(index);
        if (token.kind != text::Token::Kind::Literal) continue;
        const fs::path quoted = token.text.substr(1, token.text.size() - 2);
        users_[quoted.filename()].insert(index);
        users_[quoted.stem()].insert(index);
      }
    }
  }

  /// Another file has its whole name in quotes, as #include does.
  bool is_included(std::size_t index) const {
    return is_used_elsewhere(fs::path(files_[index].name).filename(), index);
  }
  /// Another file has its handle, as an import does.
  bool is_mentioned(std::size_t index) const {
    return is_used_elsewhere(handle_of(files_[index], language_), index);
  }

 private:
  bool is_used_elsewhere(const std::string& word, std::size_t index) const {
    const auto users = users_.find(word);
    return users != users_.end() && users->second.size() > users->second.count(index);
  }

  const std::vector<SourceFile>& files_;
  const Language& language_;
  std::map<std::string, std::set<std::size_t>> users_;
};

}  // namespace

Source read_source_folder(const fs::path& folder, const Languages& languages,
                          const Language* named) {
  const std::vector<fs::path> names = disk::files_beneath(folder, kMostEntries, kToolFolders);
  const Language& language = named ? *named : language_of(folder, names, languages);
  // C++20 and PyPy have no extensions of their own.
  const Language* relative = languages.of_file(language.source);
  std::vector<disk::NamedBytes> files;
  Bytes size;
  bool has_unit = false;
  for (const fs::path& name : names) {
    const Language* own = languages.of_file(name);
    const bool is_unit = own && (own == &language || own == relative);
    if (!is_unit && !is_companion(name, language)) continue;
    has_unit |= is_unit;
    files.push_back({text::decoded_name(name.string()),
                     disk::read_users_file(folder / name, "source", Source::kLargest)});
    size += Bytes(files.back().bytes.size());
    if (size > Source::kLargest || files.size() > Source::kMostFiles) {
      throw InputError(
          "the sources in {} are over the limit of {} or {} files; leave out those that the "
          "program does not need",
          disk::shown(folder), to_text(Source::kLargest), Source::kMostFiles);
    }
  }
  if (!has_unit) {
    throw InputError("the folder {} has no file in {}; check --lang", disk::shown(folder),
                     language.name);
  }
  std::ranges::sort(files, {}, &disk::NamedBytes::name);
  if (const auto twin = std::ranges::adjacent_find(files, {}, &disk::NamedBytes::name);
      twin != files.end()) {
    throw InputError("the folder {} has {} in two spellings; remove one", disk::shown(folder),
                     twin->name);
  }
  return {.file_name = text::decoded_name(fs::canonical(folder).filename().string()) + "/",
          .bytes = disk::pack(files),
          .language = &language};
}

void arrange(std::vector<SourceFile>& files, const Language& language) {
  const References references(files, language);
  const auto has_entry_point = [&](std::size_t index) {
    return language.entry &&
           language.entry->find(text::without_comments(files[index].text, language.comments));
  };
  const auto is_named_like_one = [&](std::size_t index) {
    const std::string handle = base::lower_ascii(handle_of(files[index], language));
    return handle == "main" || handle == "__main__";
  };

  std::vector<std::size_t> candidates(files.size());
  std::iota(candidates.begin(), candidates.end(), 0);
  const auto prefer = [&](const auto& quality) {
    if (std::ranges::any_of(candidates, quality)) std::erase_if(candidates, std::not_fn(quality));
  };
  prefer([&](std::size_t index) { return !is_companion(files[index].name, language); });
  prefer([&](std::size_t index) { return !base::trim(files[index].text).empty(); });
  prefer(has_entry_point);
  prefer(is_named_like_one);
  prefer([&](std::size_t index) { return !references.is_mentioned(index); });
  if (candidates.size() > 1) {
    throw InputError(
        "the program could start in {} or in {}; call the right one main, or submit it alone",
        files[candidates[0]].name, files[candidates[1]].name);
  }

  for (std::size_t index = 0; index < files.size(); ++index) {
    const bool is_another_program = has_entry_point(index) && !references.is_mentioned(index);
    files[index].is_unit =
        index == candidates.at(0) || !(is_companion(files[index].name, language) ||
                                       references.is_included(index) || is_another_program);
  }
  const auto entry = files.begin() + static_cast<std::ptrdiff_t>(candidates.at(0));
  std::rotate(files.begin(), entry, entry + 1);
}

}  // namespace judge
