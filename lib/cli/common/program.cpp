#include "cli/common/program.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <new>

#include "cli/common/advice.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::string overview(std::string_view command, std::string_view description,
                     const std::vector<Subcommand>& subcommands) {
  std::string text = fmt::format("Usage: {} COMMAND [options]\n\n{}\n\nCommands:\n", command, description);
  for (const Subcommand& subcommand : subcommands) {
    text += fmt::format("  {:12}{}\n", subcommand.name, subcommand.summary);
  }
  return fmt::format(
      "{}\nRun '{} COMMAND --help' for a command's options.\nExit status: 0 success; 1 a miss, a failed gate, "
      "differences or findings; 2 error; 130 interrupt.\n",
      text, command);
}

}  // namespace

std::string_view version() {
  return HIERAX_VERSION;
}

int dispatch(std::string_view command, std::string_view description, const std::vector<Subcommand>& subcommands,
             const Arguments& arguments) {
  if (arguments.empty()) {
    print_diagnostic(overview(command, description, subcommands));
    return exit_error;
  }
  const std::string& name = arguments.front();
  if (name == "--help" || name == "-h" || name == "help")
    throw HelpRequest{overview(command, description, subcommands)};
  for (const Subcommand& subcommand : subcommands) {
    if (subcommand.name == name) return subcommand.run({arguments.begin() + 1, arguments.end()});
  }
  throw ArgumentError(fmt::format("unknown command '{}'; see '{} --help'", name, command));
}

int run_program(std::string_view program, std::string_view description, const std::vector<Subcommand>& subcommands,
                int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGINT, [](int) { ::_exit(exit_interrupted); });
  try {
    const Arguments arguments(argv + 1, argv + argc);
    try {
      if (!arguments.empty() && (arguments.front() == "--version" || arguments.front() == "-V")) {
        throw HelpRequest{fmt::format("{} {}\n", program, version())};
      }
      return dispatch(program, description, subcommands, arguments);
    } catch (const HelpRequest& help) {
      print(help.text);
      return exit_success;
    }
  } catch (const std::bad_alloc&) {
    print_diagnostic(fmt::format("{}: error: out of memory\n", program));
  } catch (const Error& error) {
    print_diagnostic(printable(fmt::format("{}: error: {}\n", program, one_line(describe(error)))));
  } catch (const std::exception& error) {
    print_diagnostic(printable(fmt::format("{}: error: {}\n", program, one_line(error.what()))));
  }
  return exit_error;
}

void print(std::string_view text) {
  os::write_all(STDOUT_FILENO, text, "standard output");
}

void print_diagnostic(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace hierax::cli
