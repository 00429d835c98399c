// What the subcommands of `bench` share.
#pragma once

#include <cstdint>
#include <string_view>

#include "cli/common/command_line.h"

namespace hierax::harness {

int run_bench_puppet(const cli::Arguments& arguments);

/// Adds `--repetitions N`. The help states the value that `repetitions` has now.
void add_repetitions(cli::CommandLine& command_line, std::string_view help, std::uint64_t& repetitions);

}  // namespace hierax::harness
