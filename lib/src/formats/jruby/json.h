// What JRuby's JSON parser refuses although MRI's loads it.
#pragma once

#include <optional>

#include "formats/source.h"

namespace hierax::formats::jruby {

/// The error for the first string that has bytes which are not UTF-8, or half a surrogate pair.
std::optional<BackendError> json_encoding_fault(const Source& source);

}  // namespace hierax::formats::jruby
