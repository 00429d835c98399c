#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/value.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::types {

/// No part may come from a value that is being checked or converted: it may have been decrypted.
template <class... Parts>
[[noreturn]] void fail(fmt::format_string<Parts...> message, Parts&&... parts) {
  throw TypeError(fmt::format(message, std::forward<Parts>(parts)...));
}

/// The value's object if it is a rich value of that class, or null.
template <class Class>
const Class* rich_cast(const Value& value) {
  return value.is_rich() ? dynamic_cast<const Class*>(&value.as_rich()) : nullptr;
}

template <class Class, class... Arguments>
Value make_rich(Arguments&&... arguments) {
  return Value::rich(std::make_shared<const Class>(std::forward<Arguments>(arguments)...));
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

constexpr bool is_space(char character) {
  return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Removes `prefix` from the front of `text` if it is there.
inline bool skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Removes and returns the leading characters that pass the test, but no more than `most`.
template <class Test>
std::string_view take_while(std::string_view& text, Test test, std::size_t most = std::string_view::npos) {
  std::size_t count = 0;
  while (count < text.size() && count < most && test(text[count])) ++count;
  const std::string_view taken = text.substr(0, count);
  text.remove_prefix(count);
  return taken;
}

/// The number that decimal digits spell. It saturates, far above any width or date.
inline std::int64_t digits_value(std::string_view digits) {
  constexpr std::int64_t ceiling = 100'000'000'000'000'000;
  std::int64_t number = 0;
  for (const char digit : digits) number = std::min(ceiling, number * 10 + (digit - '0'));
  return number;
}

/// Refuses a conversion that would create too many elements or characters out of one small number.
inline void check_converted_size(std::uint64_t size, std::string_view problem, const Limits& limits) {
  if (size > limits.converted_size) throw limit_error(problem, limits, &Limits::converted_size);
}

}  // namespace hierax::types
