// The operations of Ruby's Array that merges are made of.
#pragma once

#include <string_view>

#include "hierax/value.h"

namespace hierax::merge {

/// The first of each group of equal elements, as Ruby's `|` leaves them. It takes the marks of the whole group.
Array without_repeats(Array elements);

/// Ruby's `uniq`: as without_repeats, but elements are always compared as the keys of a hash are.
Array unique_elements(Array elements);

/// The marks that any of the elements has.
Value::Marks marks_of(const Array& elements);

/// Appends the elements, and those of arrays within them, as Ruby's `flatten` orders them.
void append_flattened(Array& flat, const Array& elements);

/// Ruby's `sort!`. Throws MergeError for elements that have no order.
void sort_as_ruby(Array& elements);

/// Ruby's `elements.join(separator).split(separator)`.
Array rejoin_and_split(const Array& elements, std::string_view separator);

}  // namespace hierax::merge
