// Recognises the YAML scalars that Puppet takes for dates and times.
#pragma once

#include <string_view>

namespace hierax::formats {

enum class Moment {
  none,        ///< the text has another shape
  impossible,  ///< it has the shape, but a field is out of range, as in 2023-02-30
  real,
};

/// Whether Psych takes a plain scalar for a date, such as `2024-02-29`.
Moment classify_date(std::string_view text);

/// Whether Psych takes a plain scalar for a time, such as `2024-02-29 12:00:00.5 +01:00`.
Moment classify_time(std::string_view text);

}  // namespace hierax::formats
