// The conversions behind `new()`, in three groups: numbers, collections and rich values.
#pragma once

#include <string_view>

#include "hierax/limits.h"
#include "types/signatures.h"

namespace hierax::types {

/// The arguments of one call of `new()`. Those that were left out read as undef.
struct Call {
  const Array& arguments;
  const Limits& limits;

  Value operator[](std::size_t index) const { return index < arguments.size() ? arguments[index] : Value(); }
  /// For a call with one hash: the values of these keys, as arguments in that order.
  Array named(std::initializer_list<std::string_view> keys) const;
};

/// Each runs the overloads of its group, on arguments that match the overload's signature.
Value new_number(Overload overload, const Call& call);
Value new_collection(Overload overload, const Call& call);
Value new_rich(Overload overload, const Call& call);

}  // namespace hierax::types
