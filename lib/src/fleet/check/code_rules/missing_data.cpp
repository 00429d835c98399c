// missing-data: the compile is sure to ask for a key, has no default for it, and finds nothing.

#include "fleet/check/code_rules/code_rules.h"
#include "lookup/key.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_missing_data(const NodeContext& context, Drafts& drafts, Drafts& drafts_if_key_is_nowhere) {
  using Outcome = manifests::HieraReply::Outcome;
  const bool sees_all = !context.node.is_stand_in && !context.may_hide_data();
  for (const manifests::LookupMade& made : context.evaluation->lookups) {
    if (made.certainty != manifests::Certainty::must || made.has_default || !made.key.is_literal()) continue;
    if (made.reply.outcome != Outcome::not_found && made.reply.outcome != Outcome::unknown) continue;
    const std::string& name = made.key.parts.front();
    const bool is_automatic = made.form == manifests::LookupForm::automatic;
    (sees_all && made.reply.outcome == Outcome::not_found ? drafts : drafts_if_key_is_nowhere)
        .push_back({.rule = rule::missing_data,
                    .position = made.position,
                    .key = lookup::root_of(name).value_or(name),
                    .subject = name,
                    .message = fmt::format("'{}' has no value, and the {} has no default", name,
                                           is_automatic ? "parameter" : "lookup"),
                    .fix = "define the key, or give it a default"});
  }
}

}  // namespace hierax::fleet::lint
