// Writes values as JSON.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::formats {

/// Appends compact JSON, as Puppet writes it: keys become strings and a Sensitive is redacted. Throws RenderError for
/// NaN, an infinity or a string that is not UTF-8, and may have appended a part by then.
void append_json(std::string& json, const Value& value);

/// Throws RenderError if the value is nested too deeply for Ruby to write it as JSON. The writers here do not check.
void check_ruby_json_depth(const Value& value);

/// Appends a JSON string. It never fails: a byte that is not UTF-8 becomes U+FFFD. For names and messages.
void append_json_text(std::string& json, std::string_view text);

/// As append_json.
std::string to_json(const Value& value);

/// As append_json, laid out like Ruby's `JSON.pretty_generate`, without a final newline.
std::string to_pretty_json(const Value& value);

}  // namespace hierax::formats
