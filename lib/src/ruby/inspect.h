// Prints values as Ruby's `to_s` and `inspect` do.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::ruby {

/// Ruby 3.3's `inspect`, such as `{"a"=>[1, nil]}`. A Sensitive is redacted.
std::string inspect(const Value& value);

/// Ruby 3.3's `to_s`: a string is itself, undef is empty, and arrays and hashes are inspected.
std::string to_s(const Value& value);

/// The name of the value's class in Ruby, such as "NilClass".
std::string class_name(const Value& value);

}  // namespace hierax::ruby
