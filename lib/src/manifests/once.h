// Results that are made on first use, once, however many threads ask.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hierax::manifests {

template <class Result>
class Once {
 public:
  template <class Make>
  const Result& get(const Make& make) {
    if (!ready_.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(mutex_);
      if (!result_) result_.emplace(make());
      ready_.store(true, std::memory_order_release);
    }
    return *result_;
  }

 private:
  std::atomic<bool> ready_ = false;
  std::mutex mutex_;
  std::optional<Result> result_;
};

/// One result for each name. Results never move, and two threads can make different ones at the same time.
template <class Result>
class OnceByName {
 public:
  template <class Make>
  const Result& get(std::string_view name, const Make& make) {
    return slot(name).get(make);
  }

 private:
  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Once<Result>& slot(std::string_view name) {
    {
      const std::shared_lock lock(mutex_);
      if (const auto found = slots_.find(name); found != slots_.end()) return found->second;
    }
    const std::scoped_lock lock(mutex_);
    return slots_[std::string(name)];
  }

  std::shared_mutex mutex_;
  std::unordered_map<std::string, Once<Result>, NameHash, std::equal_to<>> slots_;
};

}  // namespace hierax::manifests
