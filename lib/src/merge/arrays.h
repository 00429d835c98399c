#pragma once

#include <string_view>

#include "hierax/value.h"

namespace hierax::merge {

/// The first of each group of equal elements, as Ruby's `|` leaves them.
Array without_repeats(Array elements);

/// Appends the elements, and those of arrays within them, as Ruby's `flatten` orders them.
void append_flattened(Array& flat, const Array& elements);

/// Ruby's `sort!`. Throws MergeError for elements that have no order.
void sort_as_ruby(Array& elements);

/// Ruby's `elements.join(separator).split(separator)`.
Array rejoin_and_split(const Array& elements, std::string_view separator);

}  // namespace hierax::merge
