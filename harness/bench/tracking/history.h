// A store of benchmark runs: a plain folder with each run's own JSON file.
#pragma once

#include <string>
#include <vector>

#include "bench/run_file.h"

namespace hierax::harness {

/// Copies the runs' files into the store, which is made if it is absent. A run that it has already is not added again.
/// Throws an Error, before it writes anything, if a file is no run.
void add_to_history(const std::string& store, const std::vector<std::string>& paths);

/// Reads runs' files and stores, and orders the runs by commit and then by their own dates. If a run has no date at
/// all, the given order stands.
std::vector<BenchRun> read_history(const std::vector<std::string>& paths);

/// A line for each run.
std::string history_text(const std::vector<BenchRun>& runs);

}  // namespace hierax::harness
