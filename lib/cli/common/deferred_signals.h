#pragma once

#include <array>
#include <csignal>

namespace hierax::cli {

/// Holds back Ctrl-C and the signals with which a CI job is cancelled, so that destructors run first. When it goes, the
/// signal has its usual effect. Only one may live at a time.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  /// Throws IoError if a signal has come. Call it often during long work.
  static void unwind_if_signalled();

 private:
  static constexpr std::array<int, 3> deferred = {SIGINT, SIGTERM, SIGHUP};
  std::array<void (*)(int), deferred.size()> earlier_handlers_{};
};

}  // namespace hierax::cli
