// Prints a value as `puppet lookup` does.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax {

/// Puppet knows the last five by name, but cannot print a lookup's result in them without further Ruby libraries.
enum class RenderFormat { s, json, yaml, console, flat, rich_data_json, binary, dot, pson, msgpack, rich_data_msgpack };

/// Throws ArgumentError unless `name` is that of a RenderFormat.
RenderFormat parse_render_format(std::string_view name);

/// What `puppet lookup --render-as FORMAT` prints for a value, final newline included. Sensitive values are redacted
/// in every format. Throws RenderError where Puppet cannot print the value either.
std::string render(const Value& value, RenderFormat format);

/// Writes the value as Ruby's `inspect` does.
std::ostream& operator<<(std::ostream& stream, const Value& value);

}  // namespace hierax
