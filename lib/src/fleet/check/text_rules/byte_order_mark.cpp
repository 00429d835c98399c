// byte-order-mark: Ruby's parsers take the mark for text.

#include "fleet/check/text_rules/text_rules.h"

namespace hierax::fleet::lint {

void find_byte_order_mark(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  if (!file.scan.has_byte_order_mark) return;
  drafts.push_back({.rule = rule::byte_order_mark,
                    .position = {file.path},
                    .message = "the file starts with a byte-order mark, so Puppet drops keys from it or fails on it",
                    .fix = "save it as UTF-8 without the mark"});
}

}  // namespace hierax::fleet::lint
