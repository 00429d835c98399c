#include <filesystem>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "exchange/implementation.h"
#include "hierax/resolver.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::string command_text(const Question& question) {
  const Variables variables = question.with_root(question.query.environment);
  // After "--", a name that starts with a dash is not an option of env.
  std::string text = fmt::format("# {}\n{}", one_line(question.query.name), variables.empty() ? "" : "env -- ");
  for (const auto& [name, value] : variables) text += shell_quote(fmt::format("{}={}", name, value)) + ' ';
  // env would look for the program in the query's own PATH.
  text += variables.contains("PATH") ? "\"$(command -v hierax)\" lookup" : "hierax lookup";
  for (const std::string& word : question.command_line()) text += ' ' + shell_quote(word);
  return text + '\n';
}

}  // namespace

int run_unpack(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform unpack [options] AREA/SCENARIO[:QUERY] FOLDER",
                                "Writes a scenario's files into a new folder, and prints each query as a command.\n"
                                "For a site, name one key of one node: 'AREA/SCENARIO:QUERY/NODE KEY'.");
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
    if (!selection.holds(scenario, query)) continue;
    const std::vector<std::string> keys = selection.named_keys(scenario, query);
    for (const std::string& key : keys) script += command_text({scenario, query.for_key(key, quote_key(key)), root});
    if (query.is_command()) {
      script += command_text({scenario, query, root});
    } else if (keys.empty()) {
      script += fmt::format("# {} is not a single command\n", one_line(query.name));
    }
  }
  cli::print(printable(script));
  return cli::exit_success;
}

}  // namespace hierax::harness
