#include "cli/common/terminal.h"

#include <unistd.h>

#include "hierax/surroundings.h"

namespace hierax::cli {

bool prints_to_terminal() {
  return ::isatty(STDOUT_FILENO) == 1;
}

void ColorFlag::add_to(CommandLine& command_line) {
  command_line.choice("color", {"auto", "always", "never"},
                      "Colour the text (default: on a terminal, unless NO_COLOR is set)", mode_);
}

bool ColorFlag::is_on() const {
  if (mode_ != "auto") return mode_ == "always";
  const Surroundings process;
  return prints_to_terminal() && process.variable("NO_COLOR").value_or("").empty() &&
         process.variable("TERM") != "dumb";
}

}  // namespace hierax::cli
