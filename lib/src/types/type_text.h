// Writes types and values as Puppet source.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "types/node.h"

namespace hierax::types {

/// A type as Puppet writes it, with aliases by name.
std::string type_text(const Node& type);

/// A type as Puppet prints it by itself, where an alias or an Object type is spelled out.
std::string definition_text(const Node& type);

/// A value as it is written in Puppet source. With `indent`, a hash takes a line per entry, starting at that level.
std::string literal_text(const Value& value, std::optional<std::size_t> indent = std::nullopt);

/// In single quotes, or in double quotes if the text has a control character.
std::string quote(std::string_view text);
std::string double_quote(std::string_view text);

}  // namespace hierax::types
