// What the two programs have in common: subcommands, exit statuses and output.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/common/command_line.h"
#include "support/text.h"

namespace hierax::cli {

inline constexpr int exit_success = 0;
/// A miss, a failed gate, differences or findings.
inline constexpr int exit_negative = 1;
inline constexpr int exit_error = 2;
inline constexpr int exit_interrupted = 130;

struct Subcommand {
  std::string_view name;
  std::string_view summary;
  /// Takes the arguments after the name and returns the exit status.
  std::function<int(const Arguments&)> run;
};

std::string_view version();

/// Runs the subcommand that the first argument names. `command` is what stands before it, such as "hierax inputs".
int dispatch(std::string_view command, std::string_view description, const std::vector<Subcommand>& subcommands,
             const Arguments& arguments);

/// A whole `main`: handles `--help` and `--version`, and turns any exception into one line and exit status 2.
int run_program(std::string_view program, std::string_view description, const std::vector<Subcommand>& subcommands,
                int argc, char** argv);

/// Writes to standard output, unbuffered. Throws IoError for a closed pipe or a full disk.
void print(std::string_view text);

/// Writes to standard error, ignoring failure.
void print_diagnostic(std::string_view text);

using hierax::one_line;

}  // namespace hierax::cli
