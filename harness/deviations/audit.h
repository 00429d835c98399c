// Sums up, for each entry of deviations.yaml, whether its checks prove it.
#pragma once

#include <string>
#include <vector>

#include "deviations/registry.h"
#include "replay/result.h"

namespace hierax::harness {

/// How one slug's checks went.
struct AuditRow {
  std::string slug;
  /// "unknown" for a slug that only queries name.
  std::string status;
  std::size_t differing = 0;
  std::size_t agreeing = 0;
  std::size_t failing = 0;
  /// Checks that could not be judged, as when a program that they need is absent. They prove nothing, and fail nothing.
  std::size_t not_judged = 0;
  /// Why the entry fails, or empty.
  std::string problem;
};

/// A row for each deviation, then for each unknown slug in the results.
std::vector<AuditRow> audit_deviations(const std::vector<Deviation>& deviations, const std::vector<Result>& results);

}  // namespace hierax::harness
