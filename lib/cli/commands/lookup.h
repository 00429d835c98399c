// The command `hierax lookup`.
#pragma once

#include "cli/common/command_line.h"

namespace hierax::cli {

int run_lookup(const Arguments& arguments);

}  // namespace hierax::cli
