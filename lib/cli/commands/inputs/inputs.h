// The command `hierax inputs`.
#pragma once

#include "cli/common/command_line.h"

namespace hierax::cli {

/// `hierax inputs validate|compile|graph`.
int run_inputs(const Arguments& arguments);

}  // namespace hierax::cli
