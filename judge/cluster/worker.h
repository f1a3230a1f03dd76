#pragma once

#include <atomic>
#include <stop_token>
#include <string>

#include "judge/cluster/claims.h"
#include "judge/cluster/depot.h"
#include "judge/cluster/exchange.h"
#include "judge/grading/site.h"

namespace judge::cluster {

/// Grades what senders have queued, whenever it has a free core.
class Worker {
 public:
  struct Settings {
    Address address;
    std::string name;
    std::size_t cores = 1;
    /// By their ids. Empty for all that are installed.
    std::vector<std::string> languages;
    Notice notice;
  };

  /// Throws InputError without isolation or languages, and JudgeError if NATS cannot be used.
  Worker(Site& site, const Settings& settings);

  const Presence& presence() const { return presence_; }
  /// Once `last_call` is triggered, it finishes what it has in hand and returns. If the site is
  /// stopped, it gives that back; so it does, and throws JudgeError, if this machine can no longer
  /// grade.
  void run(const std::stop_token& last_call);

 private:
  void pull(const nats::Subscription& tickets, const std::stop_token& stop);
  void stay_in_touch(const std::stop_token& stop);
  void carry_out(const nats::Message& message);
  Judgement judge(const Ticket& ticket, int retries);
  void require_health();

  Site& site_;
  Notice notice_;
  Presence presence_;
  Exchange exchange_;
  std::vector<nats::Subscription> queues_;
  nats::Subscription calls_;
  Depot depot_;
  Claims claims_;
  /// Lets a request that may have killed a worker run alone, so that it takes no other with it.
  Gate quarantine_;
  std::atomic<std::size_t> judged_ = 0;
  std::stop_source ending_;
  /// Why it has ended by itself.
  std::string trouble_;
};

}  // namespace judge::cluster
