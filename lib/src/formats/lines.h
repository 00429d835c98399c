// Puppet's two formats that print an array or hash with a line for each member: `console` and `flat`.
#pragma once

#include <optional>
#include <string>

#include "hierax/value.h"

namespace hierax::formats {

/// A hash as a sorted table of keys and JSON values, or an array's elements one on each line.
/// Nothing for a value that Puppet prints as indented JSON instead. Throws RenderError.
std::optional<std::string> to_console_lines(const Value& value);

/// `a.0.b=value` for each leaf of a hash or array. Otherwise as to_console_lines.
std::optional<std::string> to_flat_lines(const Value& value);

}  // namespace hierax::formats
