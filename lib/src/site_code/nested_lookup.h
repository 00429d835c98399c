// A call of `lookup` that a site's backend function makes while it answers another lookup.
#pragma once

#include <optional>
#include <string_view>

#include "hierax/resolver.h"
#include "lookup/invocation.h"

namespace hierax::site_code {

/// Nothing is a miss. Throws Error, as for a function that leads back to the key that it is answering.
std::optional<Value> nested_lookup(std::string_view name, const Query& query, lookup::Invocation& invocation);

}  // namespace hierax::site_code
