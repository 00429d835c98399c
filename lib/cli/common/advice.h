// The library says what would mend an error, and this words it as flags.
#pragma once

#include <string>

#include "hierax/error.h"

namespace hierax::cli {

/// Such as "to read it, pass --allow-path /srv/data". Empty if the error has no remedy.
std::string advice_for(const ErrorDetails& details);

/// "file:line: cause; advice".
std::string describe(const Error& error);

}  // namespace hierax::cli
