// What one pass over every key of every node finds out about a site.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/node_audit.h"
#include "fleet/check/inventory/readers.h"
#include "fleet/check/inventory/site_file.h"
#include "fleet/check/spelling.h"

namespace hierax::fleet::lint {

/// A file in a datadir that no real node reads.
struct UnreadFile {
  /// As the datadir leads to it.
  std::string path;
  std::string module;
};

struct Inventory {
  explicit Inventory(const Fleet& whole_fleet) : fleet(whole_fleet) {}

  const Fleet& fleet;
  /// The fleet's own, then the stand-ins.
  std::vector<NodeFile> nodes;
  /// Those whose facts or hierarchy cannot be loaded.
  std::vector<std::string> unknown_nodes;
  /// Whether some keys were not looked up, because of a broken file, broken facts or a limit.
  bool has_faults = false;
  /// Whether every real node was checked. Only then can a rule say that no node uses something.
  bool is_whole_fleet = false;
  /// Whether some real node may get data that we do not see.
  bool has_hiding_node = false;

  /// Data files in the order in which the nodes come to them, then the other files.
  std::vector<SiteFile> files;
  /// Indexes into `files`, by each path that leads there.
  std::unordered_map<std::string, std::size_t> file_at;
  std::vector<UnreadFile> unread_files;
  /// Each level once for each of its datadirs, own modules' too. It has all the ways in which a node found it hidden.
  std::vector<Level> levels;
  /// The paths that some node asks for in vain.
  std::unordered_set<std::string> absent_files;

  /// The keys that any file defines, and those that an interpolation in any file names.
  std::set<std::string> keys;
  std::unordered_set<std::string> interpolated_keys;
  std::unordered_set<std::string> sensitive_keys;
  /// Whether the server may have keys that are in none of our files.
  bool has_unseen_data = false;

  /// With the real nodes that have each.
  std::map<Lack, std::vector<std::size_t>> lacks;
  /// The names that some node has.
  std::unordered_set<Value> facts;
  std::unordered_set<Value> variables;

  /// Those of each environment.
  std::vector<const Readers*> readers;
  AllReaders all_readers;
  /// What the calls in the manifests of any real node may look up, if that is known.
  std::optional<std::set<manifests::KeyPattern>> reads{std::in_place};

  /// Those of the rules that judge single nodes.
  DraftSet drafts;
  DraftSet drafts_if_key_is_nowhere;

  bool has_real_nodes() const { return !fleet.nodes().empty(); }
  /// Whether no node can have the key, whatever its variables are.
  bool is_nowhere(const std::string& key) const;
  /// Whether the server may have data of that module which we have not read.
  bool may_lack_module(const std::string& module) const;
  /// Knows `keys`. It is made when it is first needed, so it is for one thread.
  const Speller& key_speller() const;
  /// Whether code or another value names the key.
  bool is_named(const std::string& key) const;

  /// The modules whose data we have read in full: the site's own, and those without any.
  std::unordered_set<std::string> modules_read;
  std::string puppetfile;
  mutable std::optional<Speller> made_key_speller;
};

void take_inventory(Inventory& inventory, const CheckOptions& options);

}  // namespace hierax::fleet::lint
