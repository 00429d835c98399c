// Reads YAML into a value.
#pragma once

#include <optional>

#include "formats/source.h"
#include "hierax/value.h"

namespace hierax::formats {

struct YamlOptions {
  /// Puppet permits symbols in data files and in hiera.yaml, but not in facts files. A date or a time is an error
  /// everywhere.
  bool permit_symbols = true;
  /// For text that a program with other rules wrote: types each untagged plain scalar that is not a key, or gives
  /// nothing to leave it to Psych's rules.
  std::optional<Value> (*type_plain_value)(std::string_view text) = nullptr;
};

/// The first document, as Puppet reads it through Psych, or nothing if the text has no document.
/// Every value and key has its line and column. Throws BackendError or LimitError.
std::optional<Value> parse_yaml(const Source& source, const YamlOptions& options = {});

}  // namespace hierax::formats
