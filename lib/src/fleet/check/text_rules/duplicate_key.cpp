// duplicate-key: of two entries with one key, Puppet silently keeps the last.

#include "fleet/check/text_rules/text_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_duplicate_keys(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  for (const DuplicateKey& duplicate : file.scan.duplicates) {
    drafts.push_back({.rule = rule::duplicate_key,
                      .position = {file.path, duplicate.line, duplicate.column},
                      .key = duplicate.top_key,
                      .subject = duplicate.name,
                      .message = fmt::format("'{}' is also set on line {}, and that value is lost", duplicate.name,
                                             duplicate.earlier_line),
                      .fix = "delete one, or join the two",
                      .quotes_value = duplicate.name != duplicate.top_key});
  }
}

}  // namespace hierax::fleet::lint
