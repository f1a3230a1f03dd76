#include "judge/cluster/worker.h"

#include <algorithm>
#include <future>
#include <thread>

#include "judge/cluster/fleet.h"
#include "judge/grading/checkup.h"
#include "judge/grading/venue.h"
#include "sandbox/sandbox.h"

namespace judge::cluster {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Besides the first try.
constexpr int kMostRetries = 3;

Presence presence_of(Site& site, const Worker::Settings& settings) {
  Presence presence{.name = settings.name, .cores = settings.cores, .speed = measure_speed()};
  for (const Language& language : site.languages.all()) {
    const bool is_named = std::ranges::count(settings.languages, language.id) > 0;
    if (!is_named && !settings.languages.empty()) continue;
    const Checkup checkup = look_up(site, language);
    if (checkup.trouble.empty()) {
      presence.languages[language.id] = checkup.version;
    } else if (is_named) {
      throw InputError("{}", checkup.trouble);
    }
  }
  if (presence.languages.empty()) throw InputError("no language works here; see `judge doctor`");
  return presence;
}

/// Sends a request's progress, a few times a second.
class Reporter {
 public:
  Reporter(const Exchange& exchange, const std::string& id) : exchange_(exchange), id_(id) {}

  void listen_to(GradeOptions& options) {
    options.on_result = [this](std::size_t test, Verdict verdict) {
      event_.results.emplace_back(test, verdict);
    };
    options.progress = [this](std::string_view activity, std::size_t done, std::size_t total) {
      if (activity == event_.activity && Clock::now() - sent_at_ < 100ms) return;
      event_ = {std::string(activity), done, total, std::move(event_.results)};
      exchange_.report(id_, event_);
      event_.results.clear();
      sent_at_ = Clock::now();
    };
  }

 private:
  const Exchange& exchange_;
  const std::string& id_;
  Event event_;
  Clock::time_point sent_at_;
};

}  // namespace

Worker::Worker(Site& site, const Settings& settings)
    : site_(isolated(site, "a worker")),
      notice_(settings.notice),
      presence_(presence_of(site, settings)),
      exchange_(settings.address),
      calls_(exchange_.roll_calls()),
      depot_(site, exchange_.store()),
      claims_(settings.cores) {
  queues_.reserve(presence_.languages.size());
  for (const auto& [id, version] : presence_.languages) queues_.push_back(exchange_.tickets(id));
}

void Worker::run(const std::stop_token& last_call) {
  const auto end = [this] { ending_.request_stop(); };
  const std::stop_callback on_last_call(last_call, end);
  const std::stop_callback on_stop(site_.stop, end);
  const std::jthread contact([this](const std::stop_token& stop) { stay_in_touch(stop); });
  std::vector<std::jthread> pullers;
  pullers.reserve(queues_.size());
  for (const nats::Subscription& queue : queues_)
    pullers.emplace_back([&] { pull(queue, ending_.get_token()); });
  pullers.clear();
  if (!trouble_.empty())
    throw JudgeError("this worker can no longer grade, and has given its work back: {}", trouble_);
}

/// Each language's puller asks at once, so a second ticket may come for the same core.
void Worker::pull(const nats::Subscription& tickets, const std::stop_token& stop) {
  std::list<std::future<void>> running;
  while (claims_.wait_for_room(stop)) {
    try {
      exchange_.recover();
    } catch (const nats::Unavailable& error) {
      notice_(error.what());
    }
    const std::optional<nats::Message> message = tickets.next(1s);
    if (!message) continue;
    running.remove_if(
        [](const std::future<void>& it) { return it.wait_for(0s) == std::future_status::ready; });
    const auto claim = stop.stop_requested() ? std::nullopt : claims_.add(*message);
    if (!claim) {
      message->give_back();
      continue;
    }
    running.push_back(std::async(std::launch::async, [this, place = *claim] {
      carry_out(*place);
      claims_.drop(place);
    }));
  }
}

void Worker::stay_in_touch(const std::stop_token& stop) {
  for (Clock::time_point kept_at; !stop.stop_requested();) {
    if (const auto call = calls_.next(200ms)) {
      Presence presence = presence_;
      presence.busy = claims_.size();
      presence.judged = judged_;
      exchange_.answer(*call, presence);
    }
    if (Clock::now() - kept_at < 500ms) continue;
    claims_.keep_all();
    kept_at = Clock::now();
  }
}

void Worker::carry_out(const nats::Message& message) {
  std::string retried;
  try {
    const auto ticket = decode<Ticket>(message.data());
    if (!exchange_.result(ticket.id)) {
      Gate::Pass pass(quarantine_, site_.stop);
      int retries = 0;
      if (message.deliveries() > 1) {
        if (exchange_.retries(ticket.id) > 0) pass.go_alone(0);
        retries = exchange_.count_retry(ticket.id);
        retried = ticket.id;
      }
      Judgement judgement = judge(ticket, retries);
      if (judgement.verdict == Verdict::JE) require_health();
      judgement.conditions.worker = presence_.name;
      exchange_.keep_result(ticket.id, judgement);
      ++judged_;
    }
    exchange_.report(ticket.id, {.is_last = true});
    message.finish();
  } catch (const sandbox::Stopped&) {
    message.give_back();
  } catch (const nats::Unavailable& error) {
    notice_(error.what());
    message.give_back(1s);
  } catch (const OtherVersion& error) {
    notice_(error.what());
    message.give_back(10s);
  } catch (const std::exception& error) {
    notice_(error.what());
    message.finish();
  }
  // Only a try that this worker has not lived through counts.
  try {
    if (!retried.empty()) exchange_.forget_retries(retried);
  } catch (const nats::Unavailable&) {
    return;
  }
}

/// A broken worker fails fastest, and would turn the whole queue into JE.
void Worker::require_health() {
  const Language* language = site_.languages.find(presence_.languages.begin()->first);
  const std::string trouble = exercise(site_, *language).trouble;
  if (trouble.empty()) return;
  if (ending_.request_stop()) trouble_ = trouble;
  throw sandbox::Stopped();
}

Judgement Worker::judge(const Ticket& ticket, int retries) {
  if (retries > kMostRetries)
    return judge_error(
        "workers have died on this submission several times; see their logs, and grade it again");
  try {
    const auto request = decode<Request>(exchange_.store().unwrap(ticket.request));
    const auto stock = depot_.stock_of(request.manifest);
    Site site(site_, *stock->languages);
    GradeOptions options{
        .all = request.all, .jobs = 1, .earlier = request.earlier ? &*request.earlier : nullptr};
    Reporter reporter(exchange_, ticket.id);
    if (request.reports_progress) reporter.listen_to(options);
    return grade(site, stock->exam,
                 {request.file_name, request.source, &site.languages.named(request.language),
                  request.encoding},
                 options);
  } catch (const nats::Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    return judge_error(error.what());
  }
}

}  // namespace judge::cluster
