#include "cli/commands.h"
#include "cli/program.h"
#include "exchange/workspace.h"

int main(int argc, char** argv) {
  using namespace hierax::harness;
  try {
    return hierax::cli::run_program(
        "hierax-conform", "Records real Puppet's answers to Hiera lookups, and holds a resolver to them.",
        {
            {"record", "Ask Puppet, and write its answers as goldens", run_record},
            {"new", "Write a starter scenario", run_new},
            {"oracle", "Install Puppet for recording, or show which one is installed", run_oracle},
        },
        argc, argv);
  } catch (const Interrupted&) {
    return hierax::cli::exit_interrupted;
  }
}
