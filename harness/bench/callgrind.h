// Counts a benchmark's instructions with Callgrind.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/os/process.h"

namespace hierax::harness {

/// Runs the words under Callgrind, in an environment that is the same on every machine, with its dumps in `folder`.
os::Command under_callgrind(const std::vector<std::string>& words, const std::string& folder);

/// The instructions in the dumps that `program` asked for with CALLGRIND_DUMP_STATS, and all those of the programs
/// that it started. Throws IoError if there are none.
std::uint64_t counted_instructions(const std::string& folder, const std::string& program);

}  // namespace hierax::harness
