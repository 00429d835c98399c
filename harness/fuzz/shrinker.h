#pragma once

#include <functional>

#include "fuzz/case.h"

namespace hierax::harness {

/// A smaller case of which `still_fails` holds, as it must of `failing`. It drops lookups, files, flags, lines,
/// elements of arrays and hashes, and words, until nothing more can go or `most_attempts` have been made.
FuzzCase shrink(FuzzCase failing, const std::function<bool(const FuzzCase&)>& still_fails,
                std::size_t most_attempts = 3000);

}  // namespace hierax::harness
