// plaintext-secret: the editor's buffer of `eyaml edit` was saved as the file itself.

#include "fleet/check/text_rules/text_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_plaintext_secrets(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  for (const auto& [key, text] : file.marked_up) {
    if (!has_decrypted_marker(text.as_string())) continue;
    drafts.push_back(
        {.rule = rule::plaintext_secret,
         .position = position_in(file.path, text),
         .key = key,
         .message = fmt::format(
             "'{}' has a DEC:: marker, so the secret is in the clear and the node gets the marker too", key),
         .fix = "replace the secret, and store the new one with 'eyaml edit'"});
  }
}

}  // namespace hierax::fleet::lint
