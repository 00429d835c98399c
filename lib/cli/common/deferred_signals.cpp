#include "cli/common/deferred_signals.h"

#include <atomic>

#include "hierax/error.h"
#include "support/os/process.h"

namespace hierax::cli {
namespace {

std::atomic<int> deferred_signal = 0;

void defer_signal(int number) {
  deferred_signal = number;
  os::kill_all_children();
}

}  // namespace

DeferredSignals::DeferredSignals() {
  for (std::size_t index = 0; index < deferred.size(); ++index) {
    earlier_handlers_.at(index) = std::signal(deferred.at(index), defer_signal);
    if (earlier_handlers_.at(index) == SIG_IGN) std::signal(deferred.at(index), SIG_IGN);  // as under nohup
  }
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t index = 0; index < deferred.size(); ++index) {
    std::signal(deferred.at(index), earlier_handlers_.at(index));
  }
  if (deferred_signal != 0) std::raise(deferred_signal);
}

void DeferredSignals::unwind_if_signalled() {
  if (deferred_signal != 0) throw IoError("stopped by a signal");
}

}  // namespace hierax::cli
