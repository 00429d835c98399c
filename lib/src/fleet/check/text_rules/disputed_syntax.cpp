// runtime-difference: a file that only one of MRI and JRuby parses, or that they read differently.

#include "fleet/check/text_rules/text_rules.h"

namespace hierax::fleet::lint {

void find_disputed_syntax(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  const std::optional<formats::RuntimeDifference>& difference = file.runtime_difference;
  // The rules byte-order-mark and lookup-error already give an error for these.
  if (!difference || file.scan.has_byte_order_mark || (difference->fails_on == Runtime::mri && !file.nodes.empty()))
    return;
  const std::string reader = difference->fails_on == Runtime::jruby ? "Puppet Server" : "Puppet on MRI";
  drafts.push_back({.rule = rule::runtime_difference,
                    .position = difference->position,
                    .message = difference->fails_on ? reader + " cannot parse this file: " + difference->failure
                                                    : "Puppet Server (JRuby) and MRI read different data here",
                    .at_most = difference->fails_on ? Severity::error : Severity::warning});
}

}  // namespace hierax::fleet::lint
