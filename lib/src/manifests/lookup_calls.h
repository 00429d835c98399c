// Finds the calls of `lookup` and the `hiera` functions in a file, without evaluating anything.
#pragma once

#include <string_view>

#include "manifests/code.h"
#include "manifests/index.h"

namespace hierax::manifests {

/// Adds to `index.lookups`, and to `index.mentions` for templates that are written inside strings.
void add_lookup_calls(const File& file, Index& index);

/// Adds the words of Ruby code, or of any other text that we cannot parse, that could be keys.
void add_mentions(std::string_view text, Position start, Index& index);

}  // namespace hierax::manifests
