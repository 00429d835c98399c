// Runs the fuzzer: generates cases, compares the answers, and shrinks each difference.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "fuzz/generator.h"
#include "fuzz/reference.h"
#include "fuzz/summary.h"

namespace hierax::harness {

/// Makes the two implementations that are compared. Each job has a pair of its own.
struct Implementations {
  std::function<std::unique_ptr<Reference>()> reference;
  /// With `share_site`, all questions about a tree go through one Site, so that its caches are tested too.
  std::function<std::unique_ptr<Implementation>(bool share_site)> subject;
  /// Set if `reference` runs on JRuby. Where that differs from MRI as declared, we must give MRI's answer.
  std::function<std::unique_ptr<Implementation>()> on_mri;
};

struct FuzzOptions {
  std::uint64_t seed = 1;
  std::uint64_t lookups = 10'000;
  std::vector<std::string> themes = theme_names();
  /// The run ends early once it has this many findings.
  std::uint64_t most_findings = 10;
  /// 0 means one per core. What is asked does not depend on it.
  std::uint64_t jobs = 0;
  /// These are called on any thread, one call at a time.
  std::function<void(const Finding&)> on_finding;
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// Asks both implementations the seed's first `lookups` lookups. Throws Interrupted after Ctrl-C.
FuzzSummary fuzz(const Implementations& implementations, Workspace& workspace, const FuzzOptions& options);

}  // namespace hierax::harness
