// Gives an unquoted YAML scalar the type that Puppet gives it.
#pragma once

#include <string_view>

#include "hierax/surroundings.h"
#include "hierax/value.h"

namespace hierax::formats {

/// What Psych 5.1.2 makes of a scalar that has no quotes and no tag.
struct PlainScalar {
  enum class Kind {
    string,
    null,
    boolean,     ///< also `yes`, `no`, `on` and `off`, in any case
    integer,     ///< also `010`, `0x1f`, `0b11`, `1,000`, `1_000` and `1:30`
    floating,    ///< also `.inf`, `.nan` and `1:30.5`
    symbol,      ///< `:name`
    date,        ///< looks like a date, which Puppet refuses to load
    time,        ///< looks like a time, which Puppet refuses to load
    bad_number,  ///< looks like a number, but Ruby fails to convert it, as with `0x_`
  };

  Kind kind;
  /// For the last three kinds, the text.
  Value value;
};

/// Throws LimitError for a hexadecimal, octal or binary integer past `ruby::most_converted_digits`.
PlainScalar type_plain_scalar(std::string_view text, Runtime runtime = Runtime::mri);

}  // namespace hierax::formats
