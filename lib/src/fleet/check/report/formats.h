// What the formats of a check's report share.
#pragma once

#include <string>

#include "hierax/fleet_check.h"

namespace hierax::fleet::lint {

/// Relative to `base` if the file is under it.
std::string file_of(const Finding& finding, const std::string& base);

/// The message, the fix and some of the nodes.
std::string full_message(const Finding& finding);

Value as_sarif(const CheckReport& report, const std::string& base);

}  // namespace hierax::fleet::lint
