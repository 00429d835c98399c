// Keys with dotted segments, such as `users."a.b".0`.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::lookup {

class Invocation;

inline constexpr std::string_view lookup_options_key = "lookup_options";

/// Whether the text has a dot or a quote, and so needs split_key.
bool has_segments(std::string_view text);

/// The segments of `a."b.c".0`, as strings and integers. Nothing if the text is malformed.
std::optional<Array> split_key(std::string_view text);

/// Follows segments into a value. Nothing if one is missing. Throws LookupError where there is no hash or array
/// to follow them into. `shown_key` is for that message.
std::optional<Value> follow_segments(const Value& value, std::span<const Value> segments, std::string_view shown_key,
                                     Invocation& invocation);

/// The top-level key that a name such as `a.b` or `"a.b".c` starts with. Nothing if the name is malformed.
std::optional<std::string> root_of(std::string_view name);

/// A name to look up. It refers to the caller's text, which must outlive it.
class Key {
 public:
  /// Throws LookupError if the name is malformed.
  explicit Key(std::string_view text);

  std::string_view text() const { return text_; }
  std::string_view root() const { return root_; }
  /// What stands before the root's first "::".
  const std::optional<std::string_view>& module() const { return module_; }
  /// Whether the name is one line of ASCII.
  bool is_plain_text() const { return is_plain_text_; }
  /// Those after the root.
  std::span<const Value> segments() const { return std::span(parts_).subspan(parts_.empty() ? 0 : 1); }
  Array all_segments() const { return parts_.empty() ? Array{root_} : parts_; }

 private:
  void split();

  std::string_view text_;
  std::string_view root_;
  std::optional<std::string_view> module_;
  bool is_plain_text_ = true;
  Array parts_;  // empty for a plain key, so that one needs no allocation
};

}  // namespace hierax::lookup
