// Any value of Puppet as plain JSON data, free of secrets and of what changes from run to run.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::harness {

// Any value as plain JSON data, so that no two values that Puppet tells apart look alike. What JSON lacks becomes an
// object with one field: $integer, $float, $bytes, $symbol, $hash, $sensitive or $rich. oracle/driver/typed.rb writes
// the same form.

Value to_typed_json(const Value& value);

/// A JSON string, or `$bytes` for text that is not UTF-8.
Value text_to_typed_json(const std::string& text);
std::string text_from_typed_json(const Value& json);

/// Stands for `secret` where it must not be seen. Equal only for an equal secret and key.
std::string concealment(std::string_view secret, std::string_view key);

/// The same on each run: with `root` written as `<root>`, and without the addresses of Ruby objects.
std::string portable_text(std::string_view text, const std::string& root);

/// With each string as portable_text gives it, and what each `$sensitive` holds concealed.
Value make_portable(const Value& json, const std::string& root, std::string_view key);

}  // namespace hierax::harness
