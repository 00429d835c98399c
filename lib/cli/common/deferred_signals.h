// Lets a command remove its temporary files before a signal ends it.
#pragma once

#include <vector>

namespace hierax::cli {

/// Thrown once a signal has come. It is no std::exception, so that no handler of errors stops the unwinding.
struct Interrupted {};

/// While one lives, a signal that would end the program only kills the child processes and is noted. When the object
/// goes, the signal has its usual effect. So declare it before whatever must be cleaned up.
/// A signal that is ignored, as under nohup, or that has a handler, such as a sanitizer's, is left alone.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  /// Throws Interrupted if a signal has come. Call it often during long work.
  static void unwind_if_signalled();

 private:
  struct Earlier {
    int number;
    void (*handler)(int);
  };

  std::vector<Earlier> earlier_;
};

}  // namespace hierax::cli
