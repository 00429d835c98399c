// Values as the JSON that passes between hierax and the Ruby driver. driver/wire.rb is the other end.
//
// Null, booleans, integers, UTF-8 strings and arrays are themselves. Anything else is an object with one member:
// `hash` (its pairs), `float` (its bits), `bytes` or `binary` (a string's bytes), `symbol`, `default`, `sensitive`, or
// `rich` (the type's name and the value's text).
#pragma once

#include <string>

#include "hierax/limits.h"
#include "hierax/value.h"

namespace hierax::site_code {

/// One line, without its line feed.
std::string to_wire(const Value& value);

/// Throws Error for text that is malformed or past the limits.
Value from_wire(const std::string& line, const Limits& limits);

}  // namespace hierax::site_code
