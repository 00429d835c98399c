// Ruby's symbols as keys, which old YAML files use.
#pragma once

#include "hierax/value.h"

namespace hierax::config {

/// The value with its symbol keys as strings at every depth, as Puppet reads hiera.yaml and YAML data.
/// The symbol :default, which is Puppet's `default`, becomes that.
Value with_string_keys(const Value& value);

}  // namespace hierax::config
