// Accounts for the changes that no node's answers can show: in files that none reads, in submodules, and in a
// hierarchy of which a part cannot be seen.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "fleet/diff/ledger.h"

namespace hierax::fleet {

class UnreadChanges {
 public:
  /// `samples` are nodes whose hierarchies stand for all. `read` names the files that some node reads.
  UnreadChanges(const Comparison& comparison, const std::vector<NodePair>& samples, const std::set<std::string>& read);

  /// The changed files that may hold data and that no node reads.
  const std::vector<std::string>& files() const { return files_; }

  /// Gives a verdict on each of these changes that has none yet.
  void account(Ledger& ledger) const;

 private:
  struct SideLevel {
    const Fleet* side;
    Level level;
  };

  void add_levels(const Fleet& side, const NodeFile& node, const std::string& module);
  /// Whether the file lies where the level has its data, or where it may have it if its datadir is the server's.
  static bool may_hold(const SideLevel& place, const std::string& name);
  void account_file(Ledger& ledger, const std::string& name) const;
  void account_configs(Ledger& ledger) const;
  void account_submodules(Ledger& ledger) const;
  bool is_sensitive(const ChangedDefinition& definition) const;

  const Comparison& comparison_;
  std::vector<SideLevel> levels_;
  std::vector<Resolver> resolvers_;
  /// By the name of a hiera.yaml: why its effect on the server may be another than here.
  std::map<std::string, std::string> gaps_;
  std::vector<std::string> files_;
  /// Changed files of modules that are read. A module's keys outside its namespace are not among what a node sees.
  std::vector<std::string> module_files_;
};

}  // namespace hierax::fleet
