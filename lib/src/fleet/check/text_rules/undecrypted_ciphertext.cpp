// undecrypted-ciphertext: an encrypted value in a file that only a plain backend reads.

#include "fleet/check/text_rules/ciphertext.h"
#include "fleet/check/text_rules/text_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_undecrypted_ciphertexts(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  if (file.function != "yaml_data" && file.function != "json_data" && file.function != "hocon_data") return;
  for (const auto& [key, text] : file.marked_up) {
    if (ciphertext_starts(text.as_string()).empty()) continue;
    drafts.push_back(
        {.rule = rule::undecrypted_ciphertext,
         .position = position_in(file.path, text),
         .key = key,
         .message = fmt::format("{} does not decrypt, so the node gets the ciphertext of '{}'", file.function, key),
         .fix = "move the key to a level that decrypts"});
  }
}

}  // namespace hierax::fleet::lint
