#pragma once

#include "hierax/backend.h"

namespace hierax::backends {

/// `hocon_data`. Unlike Puppet's, it takes two options: `hocon_includes` and `hocon_env`, both true by default.
Backend hocon_backend();

}  // namespace hierax::backends
