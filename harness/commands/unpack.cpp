#include <filesystem>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "exchange/implementation.h"
#include "support/text.h"

namespace hierax::harness {

int run_unpack(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform unpack [options] AREA/SCENARIO[:QUERY] FOLDER",
                                "Writes a scenario's files into a new folder, and prints each query as a command.");
  SuiteFlags flags;
  command_line.option("suite", "DIR", "The folder with scenarios/ (default: this one)", flags.folder);
  const cli::Arguments operands = command_line.parse(arguments);
  if (operands.size() != 2) throw ArgumentError("give a scenario and a folder");
  const Selection selection({operands[0]});
  const std::vector<Scenario> scenarios = flags.suite_or_installed().load(selection);
  if (scenarios.size() != 1 || !selection.unmatched(scenarios).empty()) {
    throw ArgumentError(fmt::format("'{}' does not name one scenario or one of its queries", operands[0]));
  }
  if (!std::filesystem::create_directories(operands[1]) && !std::filesystem::is_empty(operands[1])) {
    throw IoError("this folder is not empty", {operands[1]});
  }
  const Scenario& scenario = scenarios.front();
  const std::string root = std::filesystem::canonical(operands[1]);
  write_tree(scenario.tree(), root);

  std::string script = fmt::format("cd {}\n", shell_quote(root));
  for (const ScenarioQuery& query : scenario.queries) {
    if (!query.is_command() || !selection.holds(scenario.name, query.name)) continue;
    const Question question{scenario, query, root};
    script += fmt::format("# {}\n{}", cli::one_line(query.name), query.environment.empty() ? "" : "env ");
    for (const auto& [name, text] : question.with_root(query.environment)) {
      script += shell_quote(fmt::format("{}={}", name, text)) + ' ';
    }
    script += "hierax lookup";
    for (const std::string& word : question.command_line()) script += ' ' + shell_quote(word);
    script += '\n';
  }
  cli::print(script);
  return cli::exit_success;
}

}  // namespace hierax::harness
