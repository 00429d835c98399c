#include "cli/common/deferred_signals.h"
#include "cli/common/program.h"
#include "commands/commands.h"

int main(int argc, char** argv) {
  using namespace hierax::harness;
  try {
    return hierax::cli::run_program(
        "hierax-conform", "Records real Puppet's answers to Hiera lookups, and holds a resolver to them.",
        {
            {"replay", "Hold the resolver, or another program, to the goldens", run_replay},
            {"record", "Ask Puppet, and write its answers as goldens", run_record},
            {"report", "Join the reports of a replay's shards", run_report},
            {"matrix", "Show the oracles, hierax and other programs side by side", run_matrix},
            {"new", "Write a starter scenario", run_new},
            {"capture", "Turn one lookup on a real site into a small scenario", run_capture},
            {"unpack", "Write a scenario's files and commands, to try them by hand", run_unpack},
            {"deviations", "Run the checks of each declared difference from Puppet", run_deviations},
            {"fuzz", "Look for differences from a live Puppet in generated lookups", run_fuzz},
            {"bench", "Measure speed, and compare it with a baseline or with Puppet", run_bench},
            {"oracle", "Install Puppet for recording, or show which one is installed", run_oracle},
            {"worker", "Used by replay", run_worker},
        },
        argc, argv);
  } catch (const hierax::cli::Interrupted&) {
    return hierax::cli::exit_interrupted;
  }
}
