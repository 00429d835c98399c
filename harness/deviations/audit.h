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
  /// Empty if all is well.
  std::string problem;
};

/// A row for each deviation, then for each unknown slug in the results.
std::vector<AuditRow> audit_deviations(const std::vector<Deviation>& deviations, const std::vector<Result>& results);

}  // namespace hierax::harness
