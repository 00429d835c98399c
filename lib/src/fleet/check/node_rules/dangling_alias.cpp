// dangling-alias: an interpolated key without a value gives "", even under strict mode.

#include "fleet/check/node_rules/node_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

Draft dangling_alias(const Position& position, const std::string& key, const std::string& name) {
  return {.rule = rule::dangling_alias,
          .position = position,
          .key = key,
          .subject = name,
          .message = fmt::format("'{}' has no value, so Puppet inserts \"\" for it", name),
          .fix = "correct the name, or define the key",
          .quotes_value = true};
}

void find_dangling_aliases(const NodeContext& context, const std::string& key, const Outcome& outcome, Drafts& drafts) {
  if (context.node.is_stand_in || context.may_hide_data()) return;
  for (const Warning& warning : outcome.warnings) {
    if (warning.kind != WarningKind::dangling_lookup) continue;
    const Position position = warning.position.path.empty() ? context.first_definition(key) : warning.position;
    drafts.push_back(dangling_alias(position, key_written_at(position, outcome, key), warning.subject));
  }
}

}  // namespace hierax::fleet::lint
