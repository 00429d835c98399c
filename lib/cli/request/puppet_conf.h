// Gives `--confdir` the effect that it has in Puppet.
#pragma once

#include "cli/request/lookup_request.h"

namespace hierax::cli {

/// Fills in what the flags left open: first from the confdir's puppet.conf, then with Puppet's default paths.
/// Puppet ignores a puppet.conf that it cannot parse; so does this, with a warning in the request.
/// Throws ArgumentError for a setting's bad value, and IoError.
void apply_confdir(LookupRequest& request, const Surroundings& surroundings);

}  // namespace hierax::cli
