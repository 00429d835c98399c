// Counts a benchmark's instructions with Callgrind.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/run_file.h"
#include "support/os/process.h"

namespace hierax::harness {

/// Runs the words under Callgrind, in an environment that is the same on every machine, with its dumps in `folder`.
os::Command under_callgrind(const std::vector<std::string>& words, const std::string& folder);

struct Profile {
  double instructions = 0;
  FunctionCounts functions;
};

/// Sums up the measured part of `program`, and the whole of each program that it started. The measured part is what it
/// dumped with CALLGRIND_DUMP_STATS, or else Google Benchmark's loop. Throws IoError if nothing was counted.
Profile read_profile(const std::string& folder, const std::string& program);

/// A function's name without its parameters and template arguments, which run to thousands of characters.
std::string short_function_name(std::string_view symbol);

}  // namespace hierax::harness
