// Converts any value to a String.
#pragma once

#include <string>

#include "convert/directive.h"
#include "hierax/limits.h"
#include "hierax/value.h"

namespace hierax::types {

/// Puppet's `String.new(value, formats)`. `formats` is undef, a format, or a hash from types to formats.
std::string stringify(const Value& value, const Value& formats, const Limits& limits);

/// The same for one directive and a value that is no array, hash or object.
std::string stringify_scalar(const Value& value, const Directive& directive);

/// Throws TypeError unless the directive's letter is one of `letters`.
void require_letter(const Directive& directive, std::string_view letters, const Value& value);

}  // namespace hierax::types
