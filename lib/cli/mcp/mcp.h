// The command `hierax mcp`.
#pragma once

#include "cli/common/command_line.h"

namespace hierax::cli {

/// `hierax mcp`: serves standard input until it ends.
int run_mcp(const Arguments& arguments);

}  // namespace hierax::cli
