// What a check has looked at, and what it could not judge.
#pragma once

#include "fleet/check/inventory/inventory.h"
#include "fleet/check/rules.h"
#include "hierax/fleet_check.h"

namespace hierax::fleet::lint {

/// A report with everything but its findings.
CheckReport describe_coverage(const Inventory& inventory, const Policy& policy);

}  // namespace hierax::fleet::lint
