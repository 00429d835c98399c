// Keeps the verdict on each changed definition, so that a diff can account for all of them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "fleet/diff/node_diff.h"

namespace hierax::fleet {

class Ledger {
 public:
  /// The greatest verdict on a definition stands, and the first of equal ones.
  void add(Verdict verdict);
  void add(Verdict::Kind kind, ChangedDefinition definition, std::string reason);
  bool has(const ChangedDefinition& definition) const { return verdicts_.contains({definition.file, definition.key}); }

  /// Fills in `unknown` and `no_effect`, and takes the secrets out of those and of the changes.
  void close(Diff& diff) &&;

 private:
  std::map<std::pair<std::string, std::optional<std::string>>, Verdict> verdicts_;
};

}  // namespace hierax::fleet
