// Reads HOCON into a value.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "formats/source.h"
#include "hierax/surroundings.h"
#include "hierax/value.h"

namespace hierax::formats {

struct HoconOptions {
  /// The bytes of an included file, or nothing if it does not exist. If unset, `include file(...)` is an error.
  std::function<std::optional<std::string>(const std::string& path)> read_file;
  /// Whether a substitution that the document does not define reads an environment variable.
  bool use_environment = true;
  Surroundings surroundings;
};

/// Reads HOCON as Puppet does, through Ruby's hocon gem 1.3.1. The result is a hash. Every value and key has its
/// line and column; what was included has those of the include. Throws BackendError or LimitError.
Value parse_hocon(const Source& source, const HoconOptions& options = {});

}  // namespace hierax::formats
