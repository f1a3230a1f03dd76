#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "judge/cluster/store.h"
#include "judge/grading/exam.h"

namespace judge::cluster {

/// The problems that a worker has fetched, in its cache. Threads may share one.
class Depot {
 public:
  struct Stock {
    Manifest manifest;
    disk::Cache::Entry files;
    /// As the sender defines them.
    std::shared_ptr<const Languages> languages;
    Exam exam;
  };

  Depot(Site& site, const Store& store) : site_(site), store_(store) {}

  /// Fetches only the files that no problem in hand has. Throws nats::Unavailable, or else whatever
  /// is wrong with the problem.
  std::shared_ptr<const Stock> stock_of(const Blob& manifest);

 private:
  struct Slot {
    std::string hash;
    std::mutex mutex;
    std::shared_ptr<const Stock> stock;
  };

  std::shared_ptr<const Stock> make(const Blob& blob);
  void fetch(const Manifest& manifest, const fs::path& folder);

  Site& site_;
  const Store& store_;
  std::mutex mutex_;
  /// The most recently used comes first.
  std::list<std::shared_ptr<Slot>> slots_;
};

}  // namespace judge::cluster
