#include "cli/commands/fleet_commands.h"
#include "cli/commands/inputs/inputs.h"
#include "cli/commands/lookup.h"
#include "cli/common/program.h"
#include "cli/mcp/mcp.h"

int main(int argc, char** argv) {
  using namespace hierax::cli;
  return run_program("hierax", "Answers Hiera lookups as Puppet 8.10.0 does.",
                     {
                         {"lookup", "Look a key up for one node", run_lookup},
                         {"init", "Work out a checkout's settings, and write them to .hierax.yaml", run_init},
                         {"dump", "Print every key of one node or of a fleet", run_dump},
                         {"diff", "Show which answers differ between two folders or git revisions", run_diff},
                         {"check", "Find faults in a fleet's data", run_check},
                         {"uses", "Show where a key is defined and read, and what each node gets", run_uses},
                         {"inputs", "Hold a hierarchy to a contract of typed inputs", run_inputs},
                         {"mcp", "Serve these commands to a Model Context Protocol client", run_mcp},
                     },
                     argc, argv);
}
