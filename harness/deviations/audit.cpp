#include "deviations/audit.h"

#include <algorithm>

#include "support/text.h"

namespace hierax::harness {
namespace {

std::string problem_of(const Deviation& deviation, const AuditRow& row) {
  if (row.failing != 0) return fmt::format("{} of its checks failed", row.failing);
  if (row.differing + row.agreeing + row.not_judged == 0) return "no query checks it";
  if (deviation.differs() && row.differing + row.not_judged == 0) return "no check shows a difference";
  if (!deviation.differs() && row.differing != 0)
    return fmt::format("a check shows a difference, yet it is {}", row.status);
  return "";
}

}  // namespace

std::vector<AuditRow> audit_deviations(const std::vector<Deviation>& deviations, const std::vector<Result>& results) {
  std::vector<AuditRow> rows;
  rows.reserve(deviations.size());
  for (const Deviation& deviation : deviations) rows.push_back({deviation.slug, to_string(deviation.status)});
  for (const Result& result : results) {
    if (result.deviation.empty() || result.verdict == Verdict::skipped) continue;
    auto row = std::ranges::find(rows, result.deviation, &AuditRow::slug);
    if (row == rows.end()) {
      row = rows.insert(row, {.slug = result.deviation, .status = "unknown", .problem = "not in deviations.yaml"});
    }
    ++(fails(result.verdict)                   ? row->failing
       : result.verdict == Verdict::not_judged ? row->not_judged
       : result.verdict == Verdict::deviates   ? row->differing
                                               : row->agreeing);
  }
  for (std::size_t index = 0; index < deviations.size(); ++index) {
    rows[index].problem = problem_of(deviations[index], rows[index]);
  }
  return rows;
}

}  // namespace hierax::harness
