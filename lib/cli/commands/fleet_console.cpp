#include "cli/commands/fleet_console.h"

#include "cli/common/program.h"
#include "fleet/answers/wording.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {

FleetConsole::FleetConsole(std::size_t jobs, bool shows_progress)
    : jobs_(jobs),
      progress_("Nodes", shows_progress ? ProgressMeter::Shown::on_terminal : ProgressMeter::Shown::never) {}

Execution FleetConsole::execution() {
  return {jobs_, [this](std::size_t done, std::size_t total) { progress_.update(done, total); }};
}

WarningHandler FleetConsole::warning_handler(const std::string& root) {
  return [this, root](const Warning& warning) {
    // These are ordinary in a large site, and `hierax check` reports them with their nodes.
    using enum WarningKind;
    if (warning.kind == undefined_path_variable || warning.kind == dangling_lookup || warning.kind == missing_member ||
        warning.kind == harmless)
      return;
    const std::string place = Position{relative_name(root, warning.position.path), warning.position.line}.to_string();
    const std::scoped_lock lock(warnings_mutex_);
    warnings_.insert(fmt::format("{}{}{}", place, place.empty() ? "" : ": ", warning.message));
  };
}

void FleetConsole::finish(const std::vector<NodeFailure>& failures) {
  progress_.clear();
  for (const std::string& warning : warnings_)
    print_diagnostic(printable(fmt::format("hierax: warning: {}\n", one_line(warning))));
  for (const std::string& failure : fleet::describe_failures(failures)) {
    print_diagnostic(printable(fmt::format("hierax: error: {}\n", one_line(failure))));
  }
}

void keep_until_exit(const Fleet& fleet) {
  static auto* const kept = new std::vector<Fleet>();
  // A site that runs its own backends has a copy of itself on disk, which its destructor removes.
  if (!fleet.site().options().run_backends) kept->push_back(fleet);
}

}  // namespace hierax::cli
