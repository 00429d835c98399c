#include "cli/common/program.h"
#include "commands/commands.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view starter_scenario = R"(format: 1
about: A node's own file wins over common.yaml, and a deep merge joins the two.
# To ask about a folder, such as a control repository, add `tree: ../../path/from/this/file`.
# A hiera.yaml (nodes/, os/, common.yaml) and the facts of web01.example.com are supplied if there are none.
files:
  data/nodes/web01.example.com.yaml: |
    limits: {files: 4096}
  data/common.yaml: |
    limits: {files: 1024, procs: 64}
    broken: "%{nosuch('x')}"
# `args` are those of `puppet lookup`. `expect` is found, miss or error.
queries:
  - {name: first-found, args: [limits], expect: found}
  - {name: deep-merge, args: [limits, --merge, deep], expect: found}
  - {name: absent-key, args: [absent], expect: miss}
  - {name: unknown-function, args: [broken], expect: error}
)";

}  // namespace

int run_new(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform new [options] AREA/NAME",
                                "Writes scenarios/AREA/NAME.yaml to start from.");
  std::string folder;
  command_line.option("suite", "DIR", "The folder for scenarios/ (default: this one)", folder);
  const cli::Arguments names = command_line.parse(arguments);
  if (names.size() != 1) throw ArgumentError("give one name, such as merge/knockout");
  const Suite suite(folder);
  const std::string& name = names.front();
  const std::string path = suite.new_scenario_path(name);
  os::write_file_atomically(path, starter_scenario);
  cli::print(path + '\n');
  cli::print_diagnostic(fmt::format("Edit it, then run: {}\n", suite.command("record", name)));
  return cli::exit_success;
}

}  // namespace hierax::harness
