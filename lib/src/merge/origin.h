// Finds out which of the merged values a part of the result came from.
#pragma once

#include "hierax/value.h"

namespace hierax::merge {

/// Whether `part` is `whole` or one of the keys or values in it, as written at the same line and column. A merge
/// copies leaves with their positions, so the first of the merged values for which this holds gave the part. It holds
/// for none if the part is an array or hash that was merged from several.
bool is_written_in(const Value& part, const Value& whole);

}  // namespace hierax::merge
