#include "replay/result.h"

#include <array>

namespace hierax::harness {

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 18> names{
      "agrees",         "deviates",          "known-difference",       "skipped",
      "not-judged",     "mismatch",          "unexpected-outcome",     "stale-golden",
      "missing-golden", "orphan-golden",     "deviation-changed",      "no-longer-deviates",
      "empty-pin",      "unknown-deviation", "stale-known-difference", "crash",
      "time-out",       "empty-selection"};
  static_assert(names.size() == static_cast<std::size_t>(Verdict::empty_selection) + 1);
  return names[static_cast<std::size_t>(verdict)];
}

Verdict parse_verdict(std::string_view name) {
  for (int number = 0; number <= static_cast<int>(Verdict::empty_selection); ++number) {
    if (to_string(static_cast<Verdict>(number)) == name) return static_cast<Verdict>(number);
  }
  throw ArgumentError("unknown verdict");
}

void Tally::add(Verdict verdict) {
  ++(fails(verdict)                   ? failed
     : verdict == Verdict::skipped    ? skipped
     : verdict == Verdict::not_judged ? not_judged
                                      : passed);
  if (differs_as_declared(verdict)) ++differing;
}

Tally Tally::of(const std::vector<Result>& results) {
  Tally tally;
  for (const Result& result : results) tally.add(result.verdict);
  return tally;
}

}  // namespace hierax::harness
