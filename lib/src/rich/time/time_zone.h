// Reads the name or offset of a time zone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hierax::types {

/// Takes what looks like a zone from the front of the text: "+01:00", "GMT-5", "CET" or "Tokyo Standard Time".
std::optional<std::string> take_time_zone(std::string_view& text);

/// Seconds east of UTC for the zone that the text starts with, as Ruby's date library knows it, or for "current".
std::optional<std::int64_t> utc_offset(std::string_view text);

}  // namespace hierax::types
