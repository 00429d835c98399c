#include "cli/common/progress.h"

#include <unistd.h>

#include <utility>

#include "cli/common/program.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

constexpr std::string_view erase_progress_line = "\r\x1B[K";

}  // namespace

ProgressMeter::ProgressMeter(std::string activity, Shown shown)
    : activity_(std::move(activity)),
      on_terminal_(::isatty(STDERR_FILENO) == 1),
      is_shown_(shown == Shown::also_in_logs || (shown == Shown::on_terminal && on_terminal_)) {}

void ProgressMeter::update(std::size_t done, std::size_t total) {
  if (!is_shown_) return;
  const auto now = std::chrono::steady_clock::now();
  const bool is_first_line = on_terminal_ && !has_line_;
  if (is_first_line || now - last_update_ >= std::chrono::milliseconds(on_terminal_ ? 100 : 5000)) {
    last_update_ = now;
    has_line_ = on_terminal_;
    print_diagnostic(fmt::format("{}{}: {} of {}{}", on_terminal_ ? erase_progress_line : "", activity_, done, total,
                                 on_terminal_ ? "" : "\n"));
  }
  if (done == total) clear();
}

void ProgressMeter::clear() {
  if (std::exchange(has_line_, false)) print_diagnostic(erase_progress_line);
}

}  // namespace hierax::cli
