// Draws the history of benchmark runs as an HTML page.
#pragma once

#include <string>
#include <vector>

#include "bench/run_file.h"

namespace hierax::harness {

/// A page that loads nothing and runs no script: each benchmark's count, time and memory over the runs, oldest first.
std::string chart_page(const std::vector<BenchRun>& runs);

}  // namespace hierax::harness
