// Whether a person reads standard output, and wants colour there.
#pragma once

#include <string>

#include "cli/common/command_line.h"

namespace hierax::cli {

bool prints_to_terminal();

/// `--color`. By default there is colour on a terminal, unless NO_COLOR is set or TERM is "dumb".
class ColorFlag {
 public:
  void add_to(CommandLine& command_line);
  bool is_on() const;

 private:
  std::string mode_ = "auto";
};

}  // namespace hierax::cli
