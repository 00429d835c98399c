#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace hierax::os {

/// Calls `work(index)` for each index below `count`, on `threads` threads with large stacks. 0 means as many as the
/// enclosing call asked for, or else one per core.
/// After an exception no further item starts, and the caller gets the exception of the lowest index.
void parallel_for(std::size_t count, const std::function<void(std::size_t index)>& work, std::size_t threads = 0);

/// As parallel_for, with `worker` below `thread_count(count, threads)`, for state that each thread keeps.
void parallel_for_workers(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)>& work,
                          std::size_t threads = 0);

/// How many threads the functions here use for `count` items when asked for `threads`.
std::size_t thread_count(std::size_t count, std::size_t threads = 0);

/// The untyped part of parallel_in_order. Item `index + window` does not start until `index` has been consumed.
void run_in_order(std::size_t count, std::size_t window, const std::function<void(std::size_t)>& produce,
                  const std::function<void(std::size_t)>& consume, std::size_t threads);

/// Runs `produce(index)` as parallel_for does, and `consume(index, result)` on the calling thread in the order of
/// the indexes. Only a few results per thread are held at a time. If `produce` throws, every earlier item is still
/// consumed first.
template <class Produce, class Consume>
void parallel_in_order(std::size_t count, const Produce& produce, const Consume& consume, std::size_t threads = 0) {
  constexpr std::size_t results_per_thread = 16;
  const std::size_t window = thread_count(count, threads) * results_per_thread;
  std::vector<std::optional<std::invoke_result_t<Produce, std::size_t>>> results(window);
  run_in_order(
      count, window, [&](std::size_t index) { results[index % window].emplace(produce(index)); },
      [&](std::size_t index) {
        consume(index, std::move(*results[index % window]));
        results[index % window].reset();
      },
      threads);
}

}  // namespace hierax::os
