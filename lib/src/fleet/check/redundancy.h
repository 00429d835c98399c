#pragma once

#include <vector>

#include "fleet/check/definitions.h"
#include "fleet/check/rules.h"

namespace hierax::fleet {

/// The `redundant` and `shadowed` definitions. Deleting all of either kind, or of both, changes no node's answer.
/// The census's files must have been scanned.
std::vector<Finding> find_needless_definitions(const Fleet& fleet, const Census& census, const Policy& policy,
                                               const Execution& execution);

}  // namespace hierax::fleet
