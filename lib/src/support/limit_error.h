// Makes the error for input that is past one of the Limits.
#pragma once

#include <cstdint>
#include <string_view>

#include "hierax/error.h"
#include "hierax/limits.h"

namespace hierax {

/// The error's message and its subject name the limit. For example:
/// `limit_error("nested too deeply", limits, &Limits::nesting, position)`.
LimitError limit_error(std::string_view problem, const Limits& limits, std::uint64_t Limits::* limit,
                       Position position = {});

}  // namespace hierax
