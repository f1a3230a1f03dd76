#include "judge/authoring/verification_cache.h"

#include <fmt/format.h>

#include <exception>
#include <utility>

#include "base/fd.h"
#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/disk/packing.h"

namespace judge {
namespace {

/// Beyond this many results, those that were not used this time are dropped.
constexpr std::size_t kMaxResults = 10'000;

}  // namespace

VerificationCache::VerificationCache(const disk::Cache& cache, const Problem& problem,
                                     bool is_fresh)
    : cache_(&cache),
      entry_key_(disk::hash_of_list(
          {"verify",
           fs::absolute(problem.package ? problem.package->location : problem.definition / ".")})) {
  const auto entry = is_fresh ? std::nullopt : cache_->find(entry_key_);
  if (!entry) return;
  for (auto& [key, result] : disk::unpack(base::Fd::open(entry->folder() / "results").read()))
    results_[key] = std::move(result);
}

VerificationCache::~VerificationCache() try {
  if (!cache_ || !has_changed_) return;
  std::vector<disk::NamedBytes> kept;
  for (const auto& [key, result] : results_) {
    if (results_.size() <= kMaxResults || used_.contains(key)) kept.push_back({key, result});
  }
  cache_->discard(entry_key_);
  cache_->find_or_make(entry_key_, [&](const fs::path& folder) {
    disk::write_new(folder / "results", disk::pack(kept));
  });
} catch (const std::exception&) {
  return;  // Without them, the next time only takes longer.
}

std::optional<std::string> VerificationCache::find(const Key& key) {
  const std::scoped_lock lock(mutex_);
  const auto found = results_.find(*used_.insert(disk::hash_of_list(key)).first);
  return found == results_.end() ? std::nullopt : std::optional(found->second);
}

void VerificationCache::store(const Key& key, std::string result) {
  if (find(key) == result) return;
  const std::scoped_lock lock(mutex_);
  results_[disk::hash_of_list(key)] = std::move(result);
  has_changed_ = true;
}

std::string VerificationCache::find_or_compute(const Key& key,
                                               const std::function<std::string()>& compute) {
  if (auto found = find(key)) return *found;
  std::string result = compute();
  store(key, result);
  return result;
}

Judgement VerificationCache::find_judgement(const Key& key) {
  const auto number = [](const std::string& word) {
    return base::parse_number<std::int64_t>(word).value_or(0);
  };
  Judgement judgement;
  for (const std::string& line : base::split(find(key).value_or(""), "\n")) {
    const std::vector<std::string> words = base::split(line);
    judgement.conditions.basis = words.at(0);
    judgement.conditions.output_limit = Bytes(number(words.at(1)));
    judgement.tests.push_back({{parse_verdict(words.at(2)), Duration(number(words.at(3)))}});
    TestResult& it = judgement.tests.back();
    it.was_killed = words.at(4) == "true";
    it.given_points = base::parse_number<double>(words.at(5));
    it.given_share = base::parse_number<double>(words.at(6));
    it.input_hash = words.at(7);
    it.answer_hash = words.at(8);
    it.settings_hash = words.size() > 9 ? words[9] : "";
  }
  return judgement;
}

void VerificationCache::store_judgement(const Key& key, const Judgement& judgement) {
  const auto spelled = [](std::optional<double> it) {
    return it ? fmt::format("{}", *it) : "none";
  };
  std::string lines;
  for (const TestResult& it : judgement.tests) {
    if (it.input_hash.empty() || it.answer_hash.empty()) continue;
    lines += fmt::format("{} {} {} {} {} {} {} {} {} {}\n", judgement.conditions.basis,
                         judgement.conditions.output_limit.count(), id_of(it.verdict),
                         it.time.count(), it.was_killed, spelled(it.given_points),
                         spelled(it.given_share), it.input_hash, it.answer_hash, it.settings_hash);
  }
  store(key, lines);
}

}  // namespace judge
