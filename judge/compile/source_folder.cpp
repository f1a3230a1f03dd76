#include "judge/compile/source_folder.h"

#include <algorithm>
#include <set>

#include "judge/compile/project.h"
#include "judge/model/test_pairs.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/packing.h"
#include "judge/support/disk/temp_folder.h"
#include "judge/support/error.h"
#include "judge/support/text/decode.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

constexpr std::size_t kMaxFolderEntries = 10'000;

/// This is far above Source::kLargest, because a project's archive also contains build output.
constexpr Bytes kLargestProject = base::mib(256);

void require_within_limits(const std::string& name, const std::vector<disk::NamedBytes>& files,
                           const Language& language) {
  Bytes size;
  for (const disk::NamedBytes& file : files) size += Bytes(file.bytes.size());
  if (size <= Source::largest_in(&language) && files.size() <= Source::kMaxFiles) return;
  throw InputError(
      "the sources in {} are over the limit of {} or {} files; leave out those that the "
      "program does not need",
      name, to_text(Source::largest_in(&language)), Source::kMaxFiles);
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
                     disk::display_path(folder));
  }
  throw InputError("the folder {} has files in {}; choose one with --lang",
                   disk::display_path(folder), text::joined({ids.begin(), ids.end()}, " and "));
}

}  // namespace

Source read_source_folder(const fs::path& path, const Languages& languages, const Language* named,
                          const disk::Boundary& boundary) {
  std::optional<disk::TempFolder> unpacked;
  const fs::path folder = disk::is_archive(path) ? unpacked.emplace().path() : path;
  if (unpacked) disk::extract(path, folder, kLargestProject);
  const std::vector<fs::path> names = disk::list_tree(
      folder, {kMaxFolderEntries, unpacked ? disk::Boundary() : boundary, is_tool_folder});
  const Language& language = named ? *named : language_of(path, names, languages);
  // C++20 and PyPy have no extensions of their own.
  const Language* related = languages.of_file(language.source);
  std::vector<disk::NamedBytes> files;
  bool has_unit = false;
  for (const fs::path& name : names) {
    const Language* own = languages.of_file(name);
    const bool is_unit = language.is_output ? !own && !is_named_as_input(name)
                                            : own && (own == &language || own == related);
    if (!is_unit && !is_companion(name, language)) continue;
    has_unit |= is_unit;
    files.push_back(
        {text::decoded_name(name.string()),
         disk::read_users_file(folder / name, "source", Source::largest_in(&language))});
    require_within_limits(disk::display_path(path), files, language);
  }
  if (!has_unit && language.is_output)
    throw InputError(
        "the folder {} has no outputs; name each after its input, such as 1.out for 1.in",
        disk::display_path(path));
  if (!has_unit) {
    throw InputError("the folder {} has no file in {}; check --lang", disk::display_path(path),
                     language.name);
  }
  return folder_source(text::decoded_name(fs::canonical(path).filename().string()),
                       std::move(files), language);
}

Source folder_source(const std::string& name, std::vector<disk::NamedBytes> files,
                     const Language& language) {
  require_within_limits(name, files, language);
  std::ranges::sort(files, {}, &disk::NamedBytes::name);
  if (const auto duplicate = std::ranges::adjacent_find(files, {}, &disk::NamedBytes::name);
      duplicate != files.end()) {
    throw InputError("the folder {} has two files named {}; remove one", name, duplicate->name);
  }
  return {.file_name = name + "/", .bytes = disk::pack(files), .language = &language};
}

bool is_tool_folder(const fs::path& path) {
  const fs::path name = path.filename();
  std::error_code not_a_folder;
  return name == "CMakeFiles" || name == "node_modules" ||
         fs::exists(path / "pyvenv.cfg", not_a_folder);
}

}  // namespace judge
