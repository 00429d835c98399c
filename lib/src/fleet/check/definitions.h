#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "fleet/check/file_scan.h"
#include "hierax/fleet_check.h"

namespace hierax::fleet {

/// What the nodes make of one top-level key in one file.
struct Definition {
  int line = 0;
  bool is_array_or_hash = false;
  /// Some node's lookup takes its value.
  bool is_given = false;
  /// It must stay without a trial: some node plainly needs it, or fails on the key, or gets a secret for it.
  bool is_held = false;
  /// What the first node that passes over it takes instead.
  Position overridden_by;
};

/// A data file that some node reads.
struct DataFile {
  /// With links resolved, since that is the file which an edit changes.
  std::string path;
  /// Whether its definitions are this site's to judge: neither a module's defaults nor a substitute's data.
  bool is_site_data = false;
  bool is_in_module = false;
  std::string function;
  /// Indexes into Fleet::nodes.
  std::vector<std::size_t> nodes;
  /// Its place among the sources of the first of those nodes.
  std::size_t rank = 0;
  std::map<std::string, Definition> definitions;
  /// The entries of its lookup_options that apply to no key of any of its nodes, with their lines.
  std::map<std::string, int> unused_options;
  FileScan scan;
};

/// What one pass over every key of every node finds out.
struct Census {
  /// In the order in which the nodes come to them.
  std::vector<DataFile> files;
  /// Indexes into `files`, by each location that leads there.
  std::unordered_map<std::string, std::size_t> file_at;
  /// For each node, indexes into `files` in order of priority.
  std::vector<std::vector<std::size_t>> files_of_node;
  std::set<std::string> datadirs;
  std::set<std::string> configs;
  /// Keys that some node's Sensitive answer is made from.
  std::set<std::string> sensitive_keys;
  /// Keys with a definition that may look another key up.
  std::set<std::string> calling_keys;
  /// The keys that those definitions name.
  std::set<std::string> called_keys;
  /// Of the rules that judge single lookups, grouped over their nodes.
  std::vector<Finding> findings;
  /// Nodes of which it is not known what they read, because their facts or their hierarchy cannot be loaded.
  std::vector<std::string> unknown_nodes;
};

Census take_census(const Fleet& fleet, const Execution& execution);

}  // namespace hierax::fleet
