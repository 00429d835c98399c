#pragma once

#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "types/node.h"

namespace hierax::types {

/// The arguments of one call of `new()`. Those that were left out read as undef.
struct Call {
  const Array& arguments;
  const Limits& limits;

  Value operator[](std::size_t index) const { return index < arguments.size() ? arguments[index] : Value(); }
  /// For a call with one hash: the values of these keys, as arguments in that order.
  Array named(std::initializer_list<std::string_view> keys) const;
};

/// One way to call `new()`.
struct Overload {
  /// `parameters` is what stands in the brackets of a Tuple that the arguments must match.
  Overload(std::string_view parameters, Value (*function)(const Call&));

  NodePtr signature;
  Value (*run)(const Call&);
};

/// The overloads of a type's `new()`, of which the first that fits is used.
struct Constructor {
  /// What it takes, in words, for the error when none fits.
  std::string_view usage;
  std::vector<Overload> overloads;
};

const Constructor& integer_constructor();
const Constructor& float_constructor();
const Constructor& numeric_constructor();
const Constructor& boolean_constructor();

const Constructor& array_constructor();
const Constructor& hash_constructor();

const Constructor& string_constructor();
const Constructor& sensitive_constructor();
const Constructor& regexp_constructor();
const Constructor& type_constructor();
const Constructor& binary_constructor();
const Constructor& uri_constructor();
const Constructor& semver_constructor();
const Constructor& semver_range_constructor();
const Constructor& timespan_constructor();
const Constructor& timestamp_constructor();
const Constructor& error_constructor();
const Constructor& deferred_constructor();

}  // namespace hierax::types
