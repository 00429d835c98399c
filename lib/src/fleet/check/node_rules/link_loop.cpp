// link-loop: Puppet passes over such a file as if it were not there.

#include "fleet/check/node_rules/node_rules.h"

namespace hierax::fleet::lint {

void find_link_loops(const NodeContext& context, Drafts& drafts) {
  for (const Warning& warning : context.view.survey().warnings) {
    if (warning.kind != WarningKind::link_loop) continue;
    drafts.push_back({.rule = rule::link_loop,
                      .position = warning.position,
                      .message = warning.message,
                      .fix = "point the link at a file"});
  }
}

}  // namespace hierax::fleet::lint
