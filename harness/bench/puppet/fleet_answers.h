// Reads and compares both sides' answers for every key of every node.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "golden/answer.h"

namespace hierax::harness {

using NodeAndKey = std::pair<std::string, std::string>;
using FleetAnswers = std::map<NodeAndKey, Answer>;

/// From what `hierax dump` printed.
FleetAnswers answers_in_dump(std::string_view records);

/// Adds the answers in a response of oracle/driver/fleet.rb, in place of any earlier ones to the same questions.
void take_answers(const Value& response, FleetAnswers& answers);

/// Whether both fail, or both print the same JSON with keys in the same order.
bool answers_agree(const Answer& puppet, Answer ours);

/// A key that only one side has differs too.
std::set<NodeAndKey> differing_places(const FleetAnswers& puppet, const FleetAnswers& ours);

}  // namespace hierax::harness
