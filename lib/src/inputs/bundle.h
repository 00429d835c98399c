// The version of the bundle's format, which its reader and writer share.
#pragma once

#include <cstdint>

namespace hierax::inputs {

inline constexpr std::int64_t bundle_format = 1;

}  // namespace hierax::inputs
