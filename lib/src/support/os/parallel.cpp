#include "support/os/parallel.h"

#include <pthread.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <system_error>

#include "hierax/error.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::os {
namespace {

/// What the caller of this thread's pool asked for, so that work which starts a pool of its own keeps to it too.
thread_local std::size_t threads_of_outer_pool = 0;

/// A thread that is joined when it goes. std::thread cannot set a stack size, and the default may be 2 MB or less.
class LargeStackThread {
 public:
  explicit LargeStackThread(std::function<void()> body) : body_(std::move(body)) {
    constexpr std::size_t stack_size = std::size_t{16} << 20U;
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, stack_size);
    const int error = ::pthread_create(&thread_, &attributes, &run, this);
    ::pthread_attr_destroy(&attributes);
    if (error != 0) throw IoError(fmt::format("cannot start a thread: {}", std::generic_category().message(error)));
  }
  ~LargeStackThread() { ::pthread_join(thread_, nullptr); }
  LargeStackThread(const LargeStackThread&) = delete;
  LargeStackThread& operator=(const LargeStackThread&) = delete;

 private:
  static void* run(void* self) {
    static_cast<LargeStackThread*>(self)->body_();
    return nullptr;
  }

  std::function<void()> body_;
  pthread_t thread_{};
};

/// Hands out indexes in order, at most `window` ahead of those consumed, and keeps the earliest failure.
class Schedule {
 public:
  Schedule(std::size_t count, std::size_t window) : end_(count), window_(window), produced_(window) {}

  /// Runs `work` on the threads and `meanwhile` here, then rethrows the earliest failure.
  void run(std::size_t wanted_threads, const std::function<void(std::size_t, std::size_t)>& work,
           const std::function<void()>& meanwhile) {
    const std::size_t threads = thread_count(end_, wanted_threads);
    const std::size_t allowed = wanted_threads != 0 ? wanted_threads : threads_of_outer_pool;
    {
      std::list<LargeStackThread> pool;
      try {
        for (std::size_t worker = 0; worker < threads; ++worker) {
          pool.emplace_back([&, worker] {
            threads_of_outer_pool = allowed;
            serve(work, worker);
          });
        }
        meanwhile();
      } catch (...) {
        fail(0);
      }
    }
    if (failure_) std::rethrow_exception(failure_);
  }

  void consume_all(const std::function<void(std::size_t)>& consume) {
    std::unique_lock lock(mutex_);
    while (consumed_ < end_) {
      changed_.wait(lock, [&] { return consumed_ >= end_ || has_batch(); });
      while (consumed_ < end_ && produced_[consumed_ % window_]) {
        lock.unlock();
        consume(consumed_);
        lock.lock();
        produced_[consumed_++ % window_] = false;
        --unconsumed_;
        changed_.notify_all();
      }
    }
  }

 private:
  // Waking a thread can cost a fifth of a small node's work, so the consumer sleeps until half the window is done.
  bool has_batch() const {
    return produced_[consumed_ % window_] && (unconsumed_ * 2 >= window_ || consumed_ + unconsumed_ >= end_);
  }

  void serve(const std::function<void(std::size_t, std::size_t)>& work, std::size_t worker) {
    while (const std::optional<std::size_t> index = take()) {
      try {
        work(*index, worker);
      } catch (...) {
        fail(*index);
        return;
      }
      const std::lock_guard lock(mutex_);
      produced_[*index % window_] = true;
      ++unconsumed_;
      if (has_batch()) changed_.notify_all();
    }
  }

  std::optional<std::size_t> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return next_ >= end_ || next_ < consumed_ + window_; });
    return next_ < end_ ? std::optional(next_++) : std::nullopt;
  }

  void fail(std::size_t index) {
    const std::lock_guard lock(mutex_);
    if (index > end_) return;
    end_ = index;
    failure_ = std::current_exception();
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t end_;
  std::size_t window_;
  std::size_t next_ = 0;
  std::size_t consumed_ = 0;
  std::size_t unconsumed_ = 0;
  std::vector<bool> produced_;
  std::exception_ptr failure_;
};

}  // namespace

std::size_t thread_count(std::size_t count, std::size_t threads) {
  if (threads == 0) threads = threads_of_outer_pool;
  return std::min(count, threads == 0 ? available_cores() : threads);
}

void parallel_for(std::size_t count, const std::function<void(std::size_t index)>& work, std::size_t threads) {
  parallel_for_workers(count, [&](std::size_t index, std::size_t) { work(index); }, threads);
}

void parallel_for_workers(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)>& work,
                          std::size_t threads) {
  Schedule(count, count).run(threads, work, [] {});
}

void run_in_order(std::size_t count, std::size_t window, const std::function<void(std::size_t)>& produce,
                  const std::function<void(std::size_t)>& consume, std::size_t threads) {
  Schedule schedule(count, window);
  schedule.run(
      threads, [&](std::size_t index, std::size_t) { produce(index); }, [&] { schedule.consume_all(consume); });
}

}  // namespace hierax::os
