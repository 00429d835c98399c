// The commands that work on all nodes of a site.
#pragma once

#include "cli/common/command_line.h"

namespace hierax::cli {

int run_init(const Arguments& arguments);
int run_dump(const Arguments& arguments);
int run_diff(const Arguments& arguments);
int run_check(const Arguments& arguments);
int run_uses(const Arguments& arguments);

}  // namespace hierax::cli
