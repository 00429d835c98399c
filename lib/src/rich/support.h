// Small helpers that rich values, types and conversions share.
#pragma once

#include <cstdint>
#include <string_view>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/value.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::types {

/// Throws a TypeError. Never pass it text from the value that is being checked or converted, which may be a secret.
template <class... Parts>
[[noreturn]] void fail(fmt::format_string<Parts...> message, Parts&&... parts) {
  throw TypeError(fmt::format(message, std::forward<Parts>(parts)...));
}

// Puppet takes the Ruby symbols :undef and :default, which YAML can spell, for its own keywords.
inline bool means_undef(const Value& value) {
  return value.is_undef() || (value.is_symbol() && value.as_symbol() == "undef");
}
inline bool means_default(const Value& value) {
  return value.is_default_keyword() || (value.is_symbol() && value.as_symbol() == "default");
}

inline bool is_whole_number(const Value& value) {
  return value.is_integer() || value.is_big_integer();
}

inline std::size_t string_length(const Value& string) {
  return string.is_binary_string() ? string.as_string().size() : utf8_length(string.as_string());
}

/// A hash's value for the key, or undef.
inline Value entry_or_undef(const Value& hash, std::string_view key) {
  const Value* value = hash.as_hash().find(key);
  return value != nullptr ? *value : Value();
}

/// Refuses a conversion that would create too many elements or characters out of one small number.
inline void check_converted_size(std::uint64_t size, std::string_view problem, const Limits& limits) {
  if (size > limits.converted_size) throw limit_error(problem, limits, &Limits::converted_size);
}

}  // namespace hierax::types
