// The backend `hocon_data`.
#pragma once

#include "hierax/backend.h"

namespace hierax::backends {

/// `hocon_data`. Unlike Puppet's, it takes two options: `hocon_includes` and `hocon_env`, both true by default.
/// Unless `may_use_environment`, no substitution sees an environment variable, whatever the options say.
Backend hocon_backend(bool may_use_environment = true);

}  // namespace hierax::backends
