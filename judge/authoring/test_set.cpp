#include "judge/authoring/test_set.h"

#include "judge/authoring/test_pairs.h"
#include "judge/disk/archive.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"

namespace judge {

bool TestSet::is_one(const fs::path& path) {
  std::error_code reported_by_reading;
  return path != "-" && (fs::is_directory(path, reported_by_reading) || disk::is_archive(path));
}

TestSet::TestSet(const fs::path& path) {
  const fs::path folder = disk::is_archive(path) ? unpacked_.emplace().path() : path;
  if (unpacked_) disk::extract(path, folder);
  const auto fit = [&](const fs::path& file) {
    if (Bytes(fs::file_size(folder / file)) > kLargestAddedFile) {
      throw InputError("{} is over the limit of {}; leave it out, or let a generator make it",
                       (path / file).string(), to_text(kLargestAddedFile));
    }
    if (!base::Fd::try_open(folder / file)) {
      throw InputError("cannot read {}; check its permissions", (path / file).string());
    }
    return folder / file;
  };

  const TestPairs found =
      pair_up(disk::files_beneath(folder, disk::kMostArchiveEntries, {"__MACOSX"}));
  if (found.pairs.empty()) {
    throw InputError(
        "{} holds no tests; name them like 1.in and 1.out, or input1.txt and output1.txt",
        disk::shown(path));
  }
  for (const auto& [name, input, answer] : found.pairs) {
    candidates.push_back({.origin = path / input, .input = fit(input), .suggested_name = name});
    if (answer) candidates.back().answer = fit(*answer);
  }
  for (const fs::path& file : found.others) others.push_back(path / file);
}

}  // namespace judge
