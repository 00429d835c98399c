// The keys that a lookup in a manifest can ask for, and the ways in which it can ask.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::manifests {

/// `automatic` is the lookup of a class's parameter. The others are the functions of those names.
enum class LookupForm : std::uint8_t { automatic, lookup, hiera, hiera_array, hiera_hash, hiera_include };

/// Nothing for a function that looks nothing up.
std::optional<LookupForm> lookup_form(std::string_view function);
/// The merge that a `hiera` function always uses, such as "unique".
std::string_view merge_of(LookupForm form);

/// A key of which only parts may be known, as in "users::${name}::shell".
struct KeyPattern {
  /// The known parts, with any text between each two. A literal key has one part, and {"", ""} is any key.
  std::vector<std::string> parts{""};

  static KeyPattern literal(std::string_view key) { return {{std::string(key)}}; }
  static KeyPattern starting_with(std::string_view prefix) { return {{std::string(prefix), ""}}; }
  static KeyPattern any() { return starting_with(""); }

  void append(const KeyPattern& other);
  bool is_literal() const { return parts.size() == 1; }
  bool matches(std::string_view text) const;
  /// Whether a lookup can read this key of a data file. A lookup of "users.alice" reads the key "users".
  bool reads(std::string_view key) const;
  /// With `*` for what is unknown.
  std::string to_string() const;

  friend auto operator<=>(const KeyPattern&, const KeyPattern&) = default;
};

}  // namespace hierax::manifests
