// What the formats of a check's report share.
#pragma once

#include <string>
#include <vector>

#include "hierax/fleet_check.h"

namespace hierax::fleet::lint {

/// Relative to `base` if the file is under it.
std::string file_of(const Finding& finding, const std::string& base);

/// The message, the fix and some of the nodes.
std::string full_message(const Finding& finding);

/// One for each finding, in their order. It stays the same when lines move, and no two are alike.
std::vector<std::string> fingerprints_of(const CheckReport& report);

Value as_sarif(const CheckReport& report, const std::string& base);
Value as_code_quality(const CheckReport& report, const std::string& base);
std::string as_workflow_commands(const CheckReport& report, const std::string& base);

}  // namespace hierax::fleet::lint
