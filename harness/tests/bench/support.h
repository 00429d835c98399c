#pragma once

#include <string>
#include <vector>

#include "support/tree.h"
#include "system/process.h"

namespace hierax::test {

/// Runs `hierax-conform bench` in the tree.
inline system::ProcessResult run_bench(const Tree& tree, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {binary_path("hierax-conform"), "bench"});
  return system::run_process({.arguments = std::move(arguments), .working_directory = tree.root()});
}

}  // namespace hierax::test
