#include "cli/lookup.h"
#include "cli/program.h"

int main(int argc, char** argv) {
  using namespace hierax::cli;
  return run_program("hierax", "Answers Hiera lookups as Puppet 8.10.0 does.",
                     {
                         {"lookup", "Look a key up for one node", run_lookup},
                     },
                     argc, argv);
}
