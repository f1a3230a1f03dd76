#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/model/judgement.h"
#include "judge/model/problem.h"
#include "judge/support/disk/cache.h"

namespace judge {

/// The results that verifying one problem has had before. A result's key lists all that it depends
/// on, so a result that is found still holds. They share one entry of the cache, which is read at
/// the start and replaced at the end. Threads may share one.
class VerificationCache {
 public:
  using Key = std::vector<std::string>;

  /// This one starts empty, and is not stored.
  VerificationCache() = default;
  /// With `is_fresh`, the earlier results are forgotten.
  VerificationCache(const disk::Cache& cache, const Problem& problem, bool is_fresh);
  VerificationCache(const VerificationCache&) = delete;
  VerificationCache& operator=(const VerificationCache&) = delete;
  ~VerificationCache();

  std::optional<std::string> find(const Key& key);
  void store(const Key& key, std::string result);
  /// Finds the result, or else computes and keeps it. If `compute` throws, nothing is kept.
  std::string find_or_compute(const Key& key, const std::function<std::string()>& compute);

  /// These keep only as much of a judgement as `GradeOptions::earlier` needs, without messages.
  Judgement find_judgement(const Key& key);
  void store_judgement(const Key& key, const Judgement& judgement);

 private:
  const disk::Cache* cache_ = nullptr;
  std::string entry_key_;
  std::mutex mutex_;
  std::map<std::string, std::string> results_;
  std::set<std::string> used_;
  bool has_changed_ = false;
};

}  // namespace judge
