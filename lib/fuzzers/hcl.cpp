#include <algorithm>

#include "fuzzers/targets.h"
#include "inputs/hcl/parser.h"

namespace hierax::fuzzers {

void fuzz_hcl(std::string_view input) {
  const auto last_line = 1 + std::ranges::count(input, '\n');
  const auto check_line = [&](int line) { require(line >= 1 && line <= last_line, "a refusal names a real line"); };

  inputs::Refusals refusals;
  const bool complete = inputs::hcl::parse_file(input, "main.hcl", tight_limits, refusals).complete;
  require(complete || !refusals.empty(), "nothing is skipped without a refusal");
  for (const auto& refusal : refusals.sorted()) check_line(refusal.position.line);

  try {
    inputs::hcl::parse_expression(input, tight_limits);
  } catch (const inputs::Refused& refused) {
    check_line(refused.line);
  }
}

}  // namespace hierax::fuzzers
