// Answers the queries that call one of Puppet's functions.
#pragma once

#include <optional>
#include <string>

#include "hierax/resolver.h"

namespace hierax::harness {

/// Answers a `call:` query through the public API, as oracle/driver/forms.rb does through Puppet's functions.
/// Returns nothing for a miss.
std::optional<Value> call_resolver(const Resolver& resolver, const std::string& function, const Hash& arguments);

}  // namespace hierax::harness
