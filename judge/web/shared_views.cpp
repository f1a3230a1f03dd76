#include "judge/web/shared_views.h"

#include <zlib.h>

#include "judge/support/error.h"

namespace judge::web {

using namespace std::chrono_literals;

std::shared_ptr<const SharedViews::View> SharedViews::build(const Maker& make) {
  View view{make()};
  uLongf size = compressBound(view.text.size());
  view.deflated.resize(size);
  if (compress2(reinterpret_cast<Bytef*>(view.deflated.data()), &size,
                reinterpret_cast<const Bytef*>(view.text.data()), view.text.size(),
                Z_BEST_SPEED) != Z_OK)
    throw JudgeError("there is no memory to compress a response");
  view.deflated.resize(size);
  view.made_at = Clock::now();
  return std::make_shared<const View>(std::move(view));
}

std::shared_ptr<const SharedViews::View> SharedViews::get(const std::string& key,
                                                          const Maker& make) {
  constexpr std::size_t kCrowd = 5;
  constexpr std::size_t kLarge = 16'384;
  const Clock::time_point arrival = Clock::now();
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Entry> entry =
      entries_.try_emplace(key, std::make_shared<Entry>()).first->second;
  lock.unlock();

  const std::scoped_lock one_at_a_time(entry->mutex);
  entry->requests.push_back(arrival);
  if (entry->requests.size() > kCrowd) entry->requests.pop_front();
  if (entry->next.valid() && entry->next.wait_for(0s) == std::future_status::ready)
    entry->view = entry->next.get();
  const bool is_crowd = entry->requests.size() == kCrowd && arrival - entry->requests.front() < 1s;
  if (!is_crowd || !entry->view || entry->view->text.size() < kLarge ||
      arrival - entry->view->made_at > 3s) {
    entry->next = {};
    entry->view = build(make);
  } else if (!entry->next.valid() && arrival - entry->view->made_at > 1s) {
    entry->next = std::async(std::launch::async, build, make);
  }
  return entry->view;
}

void SharedViews::clear() {
  const std::scoped_lock lock(mutex_);
  entries_.clear();
}

}  // namespace judge::web
