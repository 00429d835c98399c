// Helpers that the tests of `bench` share.
#pragma once

#include <string>
#include <vector>

#include "support/os/process.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {

/// Runs `hierax-conform bench` in the tree.
inline os::ProcessResult run_bench(const Tree& tree, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {binary_path("hierax-conform"), "bench"});
  return os::run_process({.arguments = std::move(arguments), .working_directory = tree.root()});
}

}  // namespace hierax::test
