#include "cli/common/deferred_signals.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

#include "support/os/process.h"

namespace hierax::cli {
namespace {

constexpr std::array harmless_signals{SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
constexpr std::array fault_signals{SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};

std::atomic<int> deferred_signal = 0;

void defer_signal(int number, siginfo_t* origin, void* /*context*/) {
  // After a fault of our own, as opposed to the same signal sent by kill, the program cannot go on.
  if (origin->si_code > 0 && std::ranges::count(fault_signals, number) != 0) {
    std::signal(number, SIG_DFL);
    std::raise(number);
    return;
  }
  deferred_signal = number;
  os::kill_all_children();
}

}  // namespace

DeferredSignals::DeferredSignals() {
  struct sigaction deferring{};
  deferring.sa_sigaction = defer_signal;
  deferring.sa_flags = SA_SIGINFO | SA_RESTART;
  for (int number = 1; number <= SIGRTMAX; ++number) {
    struct sigaction present{};
    if (std::ranges::count(harmless_signals, number) != 0 || ::sigaction(number, nullptr, &present) != 0) continue;
    // run_program's handler of Ctrl-C ends the program too.
    const bool ends_program = present.sa_handler == SIG_DFL || (number == SIGINT && present.sa_handler != SIG_IGN &&
                                                                present.sa_sigaction != defer_signal);
    if (ends_program && ::sigaction(number, &deferring, nullptr) == 0) earlier_.push_back({number, present.sa_handler});
  }
}

DeferredSignals::~DeferredSignals() {
  for (const auto& [number, handler] : earlier_) std::signal(number, handler);
  if (deferred_signal != 0) std::raise(deferred_signal);
}

void DeferredSignals::unwind_if_signalled() {
  if (deferred_signal != 0) throw Interrupted{};
}

}  // namespace hierax::cli
