#include "site_code/nested_lookup.h"

#include "lookup/engine.h"
#include "support/limit_error.h"

namespace hierax::site_code {

std::optional<Value> nested_lookup(std::string_view name, const Query& query, lookup::Invocation& invocation) {
  lookup::Invocation::Setting nested = invocation.setting;
  nested.override_values = nested.default_values = nullptr;
  const Limits& limits = invocation.node.limits();
  if (++nested.chain_length > limits.lookup_chain) {
    throw limit_error("too long a chain of lookups", limits, &Limits::lookup_chain);
  }
  const lookup::Temporarily setting(invocation.setting, nested);
  return dynamic_cast<lookup::Engine&>(invocation.finder).answer({&name, 1}, query, invocation);
}

}  // namespace hierax::site_code
