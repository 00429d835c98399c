// Shows on standard error how far a long command has come.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace hierax::cli {

/// Shows "Replaying: 12 of 345" in place on a terminal, and takes it away at the end. One thread uses it at a time.
class ProgressMeter {
 public:
  enum class Shown {
    never,
    on_terminal,
    also_in_logs,  ///< without a terminal, a line every few seconds
  };

  ProgressMeter(std::string activity, Shown shown);
  ~ProgressMeter() { clear(); }
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;

  void update(std::size_t done, std::size_t total);
  /// Takes the line away, so that something else can be printed.
  void clear();

 private:
  std::string activity_;
  bool on_terminal_;
  bool is_shown_;
  bool has_line_ = false;
  std::chrono::steady_clock::time_point last_update_ = std::chrono::steady_clock::now();
};

}  // namespace hierax::cli
