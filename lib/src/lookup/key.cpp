#include "lookup/key.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "hierax/resolver.h"
#include "lookup/invocation.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax {
namespace lookup {
namespace {

constexpr std::string_view regex_space = " \t\n\v\f\r";

bool is_key_syntax(char character) {
  return character == '.' || character == '"' || character == '\'';
}

// Puppet's pattern has "(:?" for "(?:", so ":1" counts too, as 0. Being anchored to lines, one line is enough.
bool looks_like_index(std::string_view segment) {
  return std::ranges::any_of(split(segment, '\n'), [](std::string_view line) {
    if (line.starts_with(':')) line.remove_prefix(1);
    if (line.starts_with('+') || line.starts_with('-')) line.remove_prefix(1);
    return !line.empty() && line.find_first_not_of("0123456789") == std::string_view::npos;
  });
}

Value bare_segment(std::string_view written) {
  const std::string_view segment = strip_as_ruby(written);
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  if (std::ranges::none_of(segment, is_digit) || !looks_like_index(segment)) return segment;
  const std::size_t sign = segment.starts_with('+') || segment.starts_with('-') ? 1 : 0;
  return ruby::parse_integer(segment.substr(0, segment.find_first_not_of("0123456789", sign))).value_or(0);
}

// Takes one segment off the front of `text`.
std::optional<Value> take_segment(std::string_view& text) {
  const auto special = static_cast<std::size_t>(std::ranges::find_if(text, is_key_syntax) - text.begin());
  if (special == text.size() || text[special] == '.') {
    if (special == 0) return std::nullopt;
    return bare_segment(std::exchange(text, text.substr(special)).substr(0, special));
  }
  const std::size_t closing = text.find(text[special], special + 1);
  if (text.find_first_not_of(regex_space) != special || closing == std::string_view::npos || closing == special + 1) {
    return std::nullopt;
  }
  Value quoted = text.substr(special + 1, closing - special - 1);
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(regex_space, closing + 1)));
  return quoted;
}

const Value* member_at(const Value& value, const Value& segment, std::string_view shown_key) {
  if (value.is_undef()) return nullptr;
  if (value.is_hash()) return value.as_hash().find(segment);
  if (value.is_array() && segment.is_number()) {
    const Array& elements = value.as_array();
    const bool in_range = segment.is_integer() && static_cast<std::uint64_t>(segment.as_integer()) < elements.size();
    return in_range ? &elements[static_cast<std::size_t>(segment.as_integer())] : nullptr;
  }
  const bool crashes_puppet =
      value.is_integer() || value.is_big_integer() || value.is_symbol() || value.is_default_keyword();
  throw LookupError(fmt::format("Data Provider type mismatch: Got {} when a hash-like object was expected to "
                                "access value using '{}' from key '{}'",
                                ruby::class_name(value), ruby::to_s(segment), shown_key),
                    {}, {crashes_puppet ? Explained::never : Explained::outside_global_layer});
}

std::string joined_segments(std::span<const Value> segments) {
  std::vector<std::string> parts;
  for (const Value& segment : segments) parts.push_back(ruby::to_s(segment));
  return join(parts, ".");
}

}  // namespace

bool has_segments(std::string_view text) {
  return std::ranges::any_of(text, [](char character) { return is_key_syntax(character); });
}

std::optional<Array> split_key(std::string_view text) {
  if (!has_segments(text)) return Array{text};
  Array segments;
  segments.reserve(4);
  while (std::optional<Value> segment = take_segment(text)) {
    segments.push_back(std::move(*segment));
    if (text.empty()) return segments;
    if (text.front() != '.') break;
    text.remove_prefix(1);
  }
  return std::nullopt;
}

std::optional<Value> follow_segments(const Value& value, std::span<const Value> segments, std::string_view shown_key,
                                     Invocation& invocation) {
  const Observed walk(invocation, [&] { return Step{Step::Kind::sub_key, joined_segments(segments)}; });
  const Value* reached = &value;
  for (const Value& segment : segments) {
    const Observed step(invocation, [] { return Step{Step::Kind::segment}; });
    if (reached->is_string() && reached->has_mark(Value::unknown)) break;  // its members are unknown too
    reached = member_at(*reached, segment, shown_key);
    if (invocation.explainer != nullptr) invocation.report_outcome(ruby::to_s(segment), reached);
    if (reached == nullptr) return std::nullopt;
  }
  return *reached;
}

std::optional<std::string> root_of(std::string_view name) {
  if (!has_segments(name)) return std::string(name);
  const std::optional<Array> segments = split_key(name);
  if (!segments || !segments->front().is_string()) return std::nullopt;
  return segments->front().as_string();
}

Key::Key(std::string_view text) : text_(text), root_(text) {
  // Every lookup comes here, so one pass finds out all that there is to know about an ordinary name.
  enum : std::uint8_t { syntax = 1, colon = 2, unusual = 4 };
  static constexpr auto classes = [] {
    std::array<std::uint8_t, 256> table{};
    std::fill(table.begin() + 0x80, table.end(), unusual);
    table['\n'] = unusual;
    table['.'] = table['"'] = table['\''] = syntax;
    table[':'] = colon;
    return table;
  }();
  unsigned seen = 0;
  for (const unsigned char byte : text) seen |= classes[byte];
  is_plain_text_ = (seen & unusual) == 0;
  if ((seen & syntax) != 0) split();
  const std::size_t separator = (seen & colon) != 0 ? root_.find("::") : std::string_view::npos;
  // Puppet's slice runs to the end when the key starts with "::".
  if (separator != std::string_view::npos) module_ = separator == 0 ? root_ : root_.substr(0, separator);
}

void Key::split() {
  std::optional<Array> parts = split_key(text_);
  if (!parts) throw LookupError(fmt::format("Syntax error in key: '{}'", text_));
  if (!parts->front().is_string()) {
    throw LookupError(fmt::format("the key '{}' starts with a number; quote it as '\"{}\"'", text_, text_), {},
                      {Explained::never});
  }
  parts_ = std::move(*parts);
  root_ = parts_.front().as_string();
}

}  // namespace lookup

std::string quote_key(std::string_view key) {
  if (!lookup::has_segments(key)) return std::string(key);
  const char quote = key.find('"') == std::string_view::npos ? '"' : '\'';
  return fmt::format("{}{}{}", quote, key, quote);
}

}  // namespace hierax
