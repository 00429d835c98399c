#pragma once

#include <optional>

#include "formats/source.h"
#include "hierax/value.h"

namespace hierax::formats {

/// The Ruby classes that a document may hold beside plain data. Puppet permits symbols in data files and in
/// hiera.yaml, and nothing in facts files. A date or a time is an error everywhere.
struct YamlOptions {
  bool permit_symbols = true;
};

/// The first document, as Puppet reads it through Psych, or nothing if the text has no document.
/// Every value and key has its line. Throws BackendError or LimitError.
std::optional<Value> parse_yaml(const Source& source, const YamlOptions& options = {});

}  // namespace hierax::formats
