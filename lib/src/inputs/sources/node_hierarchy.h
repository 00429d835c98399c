// Looks a contract's variables up in one node's hierarchy.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hierax/inputs.h"
#include "hierax/resolver.h"
#include "inputs/read_budget.h"
#include "inputs/sources/audited_site.h"
#include "inputs/sources/data_file.h"

namespace hierax::inputs {

/// What a hierarchy has for one variable.
struct Supply {
  std::optional<Value> value;
  /// Why there is no value, other than a miss.
  std::optional<Error> error;
  /// Whether a secret level holds the key or one that it interpolates, even where another level hides that one.
  bool secret = false;
  /// The levels that gave `value`, highest first.
  std::vector<Written> places;
  std::vector<InputProvenance::Origin> origins;
  std::vector<Warning> warnings;
};

/// One node's hierarchy as a source of inputs.
class NodeHierarchy {
 public:
  /// Looks the keys up. Throws an Error that is no verdict on the data, such as a failure to decrypt.
  NodeHierarchy(const AuditedSite& site, const Scope& scope, const std::vector<std::string>& keys);

  const Supply& supply(const std::string& key) const { return supplies_.at(key); }
  /// False if a level cannot be read, so that a miss proves nothing. refuse_files then says why.
  bool is_readable() const;
  const std::vector<Warning>& warnings() const { return survey_.warnings; }

  /// The keys that start with `prefix`, with each place where one is written.
  std::vector<std::pair<std::string, Position>> keys_under(const std::string& prefix) const;

  /// Spends the budget on the levels, and refuses their faults. Throws as the constructor does.
  /// `discreet` withholds the words of Hiera's own errors, which may quote a value.
  void refuse_files(ReadBudget& budget, const IsPublic& is_public, bool discreet, Refusals& refusals) const;

 private:
  void look_up(const std::string& key);
  void note_levels(const std::string& key, const std::vector<Source>& sources, Supply& supply);
  bool reaches_secret(std::vector<std::string> keys) const;
  bool is_consulted(const DataSource& level) const;
  void refuse_level(const DataSource& level, const Audit& audit, const IsPublic& is_public, bool discreet,
                    Refusals& refusals) const;

  const AuditedSite& site_;
  Resolver resolver_;
  Survey survey_;
  std::map<std::string, Supply> supplies_;
  /// The modules whose namespaces were asked, and the locations that hold an input or a part of one.
  std::set<std::string> modules_;
  std::set<std::string> supplying_;
};

}  // namespace hierax::inputs
