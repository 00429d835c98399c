// Works out from a recorded value what a program should print for it.
#pragma once

#include "hierax/value.h"

namespace hierax::harness {

/// The data that JSON or YAML output keeps of a value in typed JSON: each Sensitive is redacted, and each rich value or
/// symbol is its text.
Value plain_data(const Value& typed);

}  // namespace hierax::harness
