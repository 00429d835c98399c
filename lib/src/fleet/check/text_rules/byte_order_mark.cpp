// byte-order-mark: Ruby's parsers take the mark for text, except for JRuby's YAML parser.

#include "fleet/check/text_rules/text_rules.h"

namespace hierax::fleet::lint {

void find_byte_order_mark(const Inventory& inventory, const SiteFile& file, Drafts& drafts) {
  const bool is_yaml = file.is_config || file.function == "yaml_data" || file.function == "eyaml_lookup_key";
  if (!file.scan.has_byte_order_mark || (is_yaml && inventory.fleet.site().options().runtime == Runtime::jruby)) return;
  drafts.push_back({.rule = rule::byte_order_mark,
                    .position = {file.path},
                    .message = "the file starts with a byte-order mark, so Puppet drops keys from it or fails on it",
                    .fix = "save it as UTF-8 without the mark"});
}

}  // namespace hierax::fleet::lint
