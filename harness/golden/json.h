// JSON as Values, through nlohmann/json, so that the harness never judges the resolver by the resolver's own parser.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::harness {

/// Keeps key order and integers of any size, and tells 1 from 1.0. Throws ArgumentError.
Value parse_json(std::string_view text);

/// On one line. Bytes that are not UTF-8 become U+FFFD; see typed_json.h for an exact form.
std::string to_json(const Value& value);

/// Arrays and hashes get a line for each element, down to `levels` levels.
std::string to_indented_json(const Value& value, std::size_t levels);

/// The field of a JSON object. Throws ArgumentError if there is none.
const Value& member(const Value& object, std::string_view name);

}  // namespace hierax::harness
