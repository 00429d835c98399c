// The arguments that each type's `new()` takes. `Init[T]` matches values by them, and convert/ picks a conversion.
#pragma once

#include <string_view>
#include <vector>

#include "types/node.h"

namespace hierax::types {

/// One way to call `new()`. A name that ends in `_by_name` takes its arguments as one hash.
/// They stand in three groups: numbers (up to `boolean`), collections (up to `hash_from_alternating`) and the rest.
enum class Overload {
  // clang-format off
  integer, integer_by_name, floating, floating_by_name, numeric, numeric_by_name, boolean,
  array_of_elements, array_around, hash_from_paths, hash_from_pairs, hash_from_alternating,
  string, sensitive, regexp, type, binary, binary_by_name, uri_from_string, uri_by_name,
  semver_from_string, semver_from_parts, semver_by_name, range_from_string, range_between, range_by_name,
  timespan, timespan_from_string, timespan_from_fields, timestamp, timestamp_from_string, error, deferred,
  // clang-format on
};

struct Signature {
  /// `tuple_parameters` is what stands in the brackets of a Tuple that the arguments must match.
  Signature(Overload which, std::string_view tuple_parameters);

  bool takes_one_argument() const { return arguments->sizes() == Range{1, 1}; }

  Overload overload;
  NodePtr arguments;
};

/// The signatures of a type's `new()`, of which the first that fits is used.
struct Constructor {
  /// What it takes, in words, for the error when none fits.
  std::string_view usage;
  std::vector<Signature> signatures;
};

/// The type whose `new()` serves this one: what is left without aliases, Optional and NotUndef.
const Node& constructed_type(const Node& type);

/// Both throw TypeError for a type that has no `new()`.
const Constructor& constructor_of(const Node& type);
const Constructor& constructor_of_init(const Node& init);

/// For `Init[T, ...]`: the type of the values that `T.new` takes.
NodePtr initializer_type(const Node& init);

}  // namespace hierax::types
