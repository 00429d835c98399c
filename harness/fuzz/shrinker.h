// Reduces a case to the little that still shows a fault.
#pragma once

#include <functional>

#include "fuzz/case.h"

namespace hierax::harness {

/// The smallest case that it finds for which `still_fails` is true, as it must be for `failing`. It drops lookups,
/// files, flags, lines, elements of arrays and hashes, and words, until nothing more can go or `most_attempts` have
/// been made.
FuzzCase shrink(FuzzCase failing, const std::function<bool(const FuzzCase&)>& still_fails,
                std::size_t most_attempts = 3000);

}  // namespace hierax::harness
