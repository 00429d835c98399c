#include "cli/commands/backend_flags.h"

#include "hierax/error.h"
#include "support/os/sandbox.h"

namespace hierax::cli {

void BackendFlags::add_to(CommandLine& command_line) {
  command_line.section("A site's own backends");
  command_line.flag("run-backends", "Have real Puppet run the site's backend functions, in the oracle's sandbox", run);
  command_line.option("puppet", "COMMAND", "Run them with this Puppet instead, and with no sandbox", puppet);
  command_line.option("backend-timeout", "SECONDS", "Give a function up if one call takes longer (default: 10)",
                      timeout);
}

std::optional<BackendRuns> BackendFlags::runs() const {
  constexpr std::uint64_t longest_timeout = 86'400;
  if (!run && (puppet || !folders.empty()))
    throw ArgumentError(puppet ? "--puppet needs --run-backends" : "--allow-path needs --run-backends");
  if (timeout == 0 || timeout > longest_timeout) throw ArgumentError("--backend-timeout takes 1 to 86400 seconds");
  if (!run) return std::nullopt;
  return BackendRuns{.puppet = puppet ? os::split_command(*puppet) : std::vector<std::string>(),
                     .timeout = std::chrono::seconds(timeout),
                     .folders = folders};
}

}  // namespace hierax::cli
