// manifest-syntax: a file that `puppet parser validate` or `puppet epp validate` refuses.

#include "fleet/check/code_rules/code_rules.h"
#include "fleet/model/state.h"
#include "support/file_system/wrappers.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_manifest_syntax_errors(const Inventory& inventory, Drafts& drafts, std::vector<std::string>& notes) {
  for (const Readers* readers : inventory.readers) {
    for (const Error& error : readers->index().errors) {
      const bool fails_in_puppet = error.kind() != ErrorKind::limit && error.kind() != ErrorKind::io &&
                                   !is_refused_path(error) && error.line() > 0;
      if (fails_in_puppet && !is_in_installed_module(inventory.fleet, inventory.puppetfile, error.path())) {
        drafts.push_back({.rule = rule::manifest_syntax,
                          .position = error.position(),
                          .subject = error.message(),
                          .message = error.message()});
      } else {
        notes.push_back(fmt::format("what this code reads is unknown: {}", inventory.fleet.state().describe(error)));
      }
    }
  }
}

}  // namespace hierax::fleet::lint
