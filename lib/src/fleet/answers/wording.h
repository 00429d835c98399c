// Phrases that the reports of the fleet commands share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/fleet_diff.h"

namespace hierax::fleet {

/// "a, b, c and 5 more".
std::string some_of(const std::vector<std::string>& names, std::size_t most);

/// "8 nodes: a, b, c and 5 more".
std::string nodes_in_brief(const std::vector<std::string>& nodes, std::size_t most = 3);

/// The value as JSON, "(not found)" or "(error) ...".
std::string answer_text(const Answer& answer);

/// A line for each cause, with its nodes.
std::vector<std::string> describe_failures(const std::vector<NodeFailure>& failures);

/// For a fleet in which no node reads anything. A gate on it could never fail.
ConfigError no_data_error(const Fleet& fleet);

}  // namespace hierax::fleet
