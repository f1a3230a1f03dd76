#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace judge::web {

/// Lets a crowd share a large response, such as a contest's standings, without waiting for it.
///
/// Ordinarily each request gets a new one. While a large one is asked for several times a second,
/// all get the same copy, and a thread replaces that once it is a second old.
class SharedViews {
 public:
  using Clock = std::chrono::steady_clock;
  /// It may be called on another thread, after the request has ended.
  using Maker = std::function<std::string()>;
  struct View {
    std::string text;
    /// The text in HTTP's "deflate" encoding.
    std::string deflated;
    Clock::time_point made_at;
  };

  static std::shared_ptr<const View> build(const Maker& make);
  std::shared_ptr<const View> get(const std::string& key, const Maker& make);
  void clear();

 private:
  struct Entry {
    std::mutex mutex;
    /// The times of the latest requests.
    std::deque<Clock::time_point> requests;
    std::shared_ptr<const View> view;
    std::future<std::shared_ptr<const View>> next;
  };

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
};

}  // namespace judge::web
