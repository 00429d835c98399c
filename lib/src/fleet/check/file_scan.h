// What the text of a YAML or JSON file shows but its parsed data has lost.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/yaml/scalar.h"
#include "hierax/limits.h"

namespace hierax::fleet {

struct DuplicateKey {
  /// The top-level key that it lies under, or is.
  std::string top_key;
  std::string name;
  int line = 0;
  int earlier_line = 0;
  int column = 0;
};

/// A key or value without quotes or a tag.
struct UnquotedScalar {
  std::string top_key;
  /// The hash keys below `top_key`, dotted.
  std::string path;
  std::string text;
  formats::PlainScalar meaning;
  int line = 0;
  int column = 0;
};

struct FileScan {
  bool has_byte_order_mark = false;
  std::vector<DuplicateKey> duplicates;
  /// Those that YAML reads as something other than they look, such as `no` or `8.10`.
  std::vector<UnquotedScalar> surprises;
  /// Those that start with a character outside ASCII.
  std::vector<UnquotedScalar> non_ascii;
  /// Top-level keys that cannot be deleted without effect on the rest of the file: those set twice, and those with an
  /// anchor that another key uses.
  std::set<std::string> load_bearing_keys;
  /// With a `<<` at the top level, or a HOCON substitution, that may be so for any key.
  bool may_any_key_bear_load = false;
  /// The names and patterns that its lookup_options convert to Sensitive.
  std::vector<std::string> sensitive_names;

  bool can_delete(const std::string& key) const {
    return !has_byte_order_mark && !may_any_key_bear_load && !load_bearing_keys.contains(key);
  }
};

/// Scans JSON if the path ends in ".json", and otherwise YAML. It stops quietly at a syntax error, which is the
/// parser's to report.
FileScan scan_file(std::string_view bytes, const std::string& path, const Limits& limits);

}  // namespace hierax::fleet
