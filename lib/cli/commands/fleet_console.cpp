#include "cli/commands/fleet_console.h"

#include <unistd.h>

#include "cli/common/program.h"
#include "fleet/answers/wording.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";
constexpr std::chrono::milliseconds progress_interval{100};

}  // namespace

FleetConsole::FleetConsole(std::size_t jobs, bool shows_progress)
    : jobs_(jobs), shows_progress_(shows_progress && ::isatty(STDERR_FILENO) == 1) {}

Execution FleetConsole::execution() {
  return {jobs_, [this](std::size_t done, std::size_t total) {
            if (!shows_progress_) return;
            const auto now = std::chrono::steady_clock::now();
            if (has_progress_line_ && now - last_update_ < progress_interval) return;
            last_update_ = now;
            has_progress_line_ = true;
            print_diagnostic(fmt::format("{}{} of {}", erase_line, done, count_of(total, "node")));
          }};
}

WarningHandler FleetConsole::warning_handler(const std::string& root) {
  return [this, root](const Warning& warning) {
    // These are ordinary in a large site, and `hierax check` reports them with their nodes.
    using enum WarningKind;
    if (warning.kind == undefined_path_variable || warning.kind == dangling_lookup || warning.kind == missing_member)
      return;
    const std::string place = Position{relative_name(root, warning.position.path), warning.position.line}.to_string();
    const std::scoped_lock lock(warnings_mutex_);
    warnings_.insert(fmt::format("{}{}{}", place, place.empty() ? "" : ": ", warning.message));
  };
}

void FleetConsole::finish(const std::vector<NodeFailure>& failures) {
  clear_progress();
  for (const std::string& warning : warnings_)
    print_diagnostic(printable(fmt::format("hierax: warning: {}\n", one_line(warning))));
  for (const std::string& failure : fleet::describe_failures(failures)) {
    print_diagnostic(printable(fmt::format("hierax: error: {}\n", one_line(failure))));
  }
}

void FleetConsole::clear_progress() {
  if (std::exchange(has_progress_line_, false)) print_diagnostic(erase_line);
}

}  // namespace hierax::cli
