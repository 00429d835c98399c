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
};

struct SurprisingScalar {
  std::string top_key;
  /// The hash keys below `top_key`, dotted.
  std::string path;
  std::string text;
  formats::PlainScalar meaning;
  int line = 0;
};

/// What a file's text shows but its parsed data has lost.
struct FileScan {
  bool has_byte_order_mark = false;
  std::vector<DuplicateKey> duplicates;
  std::vector<SurprisingScalar> surprises;
  /// Top-level keys whose lines cannot be deleted without effect on the rest of the file: those set twice, and those
  /// with an anchor that another key uses.
  std::set<std::string> entangled_keys;
  /// With a `<<` among them, or a HOCON substitution, that may be so for any top-level key.
  bool are_all_keys_entangled = false;
  /// The names and patterns that its lookup_options convert to Sensitive.
  std::vector<std::string> sensitive_names;
};

/// Scans JSON if the path ends in ".json", and otherwise YAML. It stops quietly at a syntax error, which is the
/// parser's to report.
FileScan scan_file(std::string_view bytes, const std::string& path, const Limits& limits);

}  // namespace hierax::fleet
