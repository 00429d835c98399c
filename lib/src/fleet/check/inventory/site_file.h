// A data file or a hiera.yaml, with what its text shows and what the nodes make of it.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fleet/check/file_scan.h"
#include "fleet/check/inventory/definition_use.h"
#include "formats/jruby/difference.h"

namespace hierax::fleet::lint {

/// A string, and the top-level key that it lies under.
struct KeyedString {
  std::string key;
  Value text;
};

struct Definition {
  Use use;
  /// Where Use::other_source defines the key, for the first node that does not need this definition.
  Position other;
  /// A declaration that passes the key's parameter on a node that reads this file.
  Position passed_at;
};

struct SiteFile {
  /// With links resolved, since that is the file which an edit changes.
  std::string path;
  bool is_config = false;
  /// Empty outside a module.
  std::string module;
  /// The backend that reads it, or empty if no node does. Where levels differ, it is one that decrypts.
  std::string function;
  /// Whether its faults are this repository's to mend. Those of an installed module are not.
  bool is_own = true;
  /// Whether no report may quote any value in it.
  bool is_secret = false;

  /// Indexes into Inventory::nodes.
  std::vector<std::size_t> nodes;
  bool has_real_node = false;
  /// As the first of those nodes got it, with one of `definitions` for each entry.
  Value data;
  std::vector<Definition> definitions;
  /// For each name in its lookup_options, how many of its nodes provably have no such key.
  std::map<std::string, std::size_t> nodes_without_key;

  // The rest is set by read_text.
  FileScan scan;
  /// Sought only where no runtime is set.
  std::optional<formats::RuntimeDifference> runtime_difference;
  /// The top-level hash as written. It is empty if the file does not parse.
  Value written = Hash();
  /// Why a file that no node reads does not parse.
  std::optional<Error> fault;
  /// The strings that hold "%{", "${", "ENC[" or "DEC".
  std::vector<KeyedString> marked_up;

  /// The entries of its lookup_options.
  const Hash& lookup_options() const;
};

void read_text(const Fleet& fleet, SiteFile& file);

/// Whether the file is in a module that r10k or the like installs.
bool is_in_installed_module(const Fleet& fleet, const std::string& puppetfile, const std::string& path);

/// Whether text holds what `eyaml edit` writes before a decrypted value, as in "DEC::PKCS7[" or "DEC(2)::PKCS7[".
bool has_decrypted_marker(std::string_view text);

/// The text of the site's Puppetfile, or "".
std::string read_puppetfile(const Fleet& fleet);
bool puppetfile_names(const std::string& puppetfile, const std::string& module);

}  // namespace hierax::fleet::lint
