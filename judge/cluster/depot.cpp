#include "judge/cluster/depot.h"

#include <algorithm>

#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/problem/workspace.h"
#include "sandbox/sandbox.h"

namespace judge::cluster {
namespace {

constexpr std::size_t kMostInHand = 16;

fs::path inside(const fs::path& folder, const fs::path& name) {
  if (name.is_absolute() || std::ranges::count(name, "..") > 0)
    throw JudgeError("a problem's file has the path {}, which leads outside it", name.string());
  return folder / name;
}

}  // namespace

std::shared_ptr<const Depot::Stock> Depot::stock_of(const Blob& manifest) {
  std::shared_ptr<Slot> slot;
  {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(slots_, manifest.hash, &Slot::hash);
    found == slots_.end() ? slots_.push_front(std::make_shared<Slot>(manifest.hash))
                          : slots_.splice(slots_.begin(), slots_, found);
    slots_.resize(std::min(slots_.size(), kMostInHand));
    slot = slots_.front();
  }
  const std::scoped_lock making(slot->mutex);
  if (const std::scoped_lock lock(mutex_); slot->stock && !slot->stock->exam.fault)
    return slot->stock;
  std::shared_ptr<const Stock> stock = make(manifest);
  const std::scoped_lock lock(mutex_);
  return slot->stock = std::move(stock);
}

std::shared_ptr<const Depot::Stock> Depot::make(const Blob& blob) {
  const auto manifest = decode<Manifest>(store_.get(blob));
  const disk::Cache::Entry files =
      site_.cache.find_or_make(disk::hash_of_list({"problem", blob.hash}),
                               [&](const fs::path& folder) { fetch(manifest, folder); });
  std::vector<fs::path> language_files;
  language_files.reserve(manifest.language_files.size());
  for (const std::string& name : manifest.language_files)
    language_files.push_back(inside(files.folder(), name));
  const auto languages = std::make_shared<Languages>(language_files);
  languages->take_toolchains_from(site_.languages);
  Site site(site_, *languages);

  const Workspace workspace(files.folder(), /*is_read_only=*/true);
  if (std::ranges::count(workspace.problem_ids(), manifest.problem) == 0)
    throw JudgeError("the files that were sent hold no problem {}", manifest.problem);
  Problem problem = workspace.load(manifest.problem);
  problem.limits.time = manifest.time_limit;
  problem.time_rule.step.reset();
  const Gate::Pass pass(site_.gate, site_.stop);
  return std::make_shared<const Stock>(
      Stock{manifest, files, languages, Exam(site, std::move(problem), ignore_progress)});
}

void Depot::fetch(const Manifest& manifest, const fs::path& folder) {
  std::vector<std::shared_ptr<const Stock>> in_hand;
  for (const std::scoped_lock lock(mutex_); const auto& slot : slots_) {
    if (slot->stock) in_hand.push_back(slot->stock);
  }
  std::map<std::pair<std::string, bool>, fs::path> known;
  for (const auto& stock : in_hand) {
    for (const Manifest::File& it : stock->manifest.files)
      known[{it.blob.hash, it.is_executable}] = stock->files.folder() / it.path;
  }
  for (const auto& [name, blob, is_executable] : manifest.files) {
    if (site_.stop.stop_requested()) throw sandbox::Stopped();
    const fs::path path = inside(folder, name);
    fs::create_directories(path.parent_path());
    fs::path& twin = known[{blob.hash, is_executable}];
    std::error_code cannot_link;
    if (!twin.empty()) fs::create_hard_link(twin, path, cannot_link);
    if (twin.empty() || cannot_link)
      store_.get(blob,
                 base::Fd::open(path, O_RDWR | O_CREAT | O_EXCL, is_executable ? 0755 : 0644));
    twin = path;
  }
}

}  // namespace judge::cluster
