#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax {

enum class RenderFormat { s, json, yaml };

/// Throws ArgumentError unless `name` is "s", "json" or "yaml".
RenderFormat parse_render_format(std::string_view name);

/// What `puppet lookup --render-as FORMAT` prints for a value, final newline included. Sensitive values are redacted
/// in every format. Throws RenderError where Puppet cannot print the value either.
std::string render(const Value& value, RenderFormat format);

/// Writes the value as Ruby's `inspect` does.
std::ostream& operator<<(std::ostream& stream, const Value& value);

}  // namespace hierax
