#include "bench/puppet/fleet_answers.h"

#include "golden/json.h"
#include "replay/subjects.h"
#include "support/text.h"

namespace hierax::harness {

FleetAnswers answers_in_dump(std::string_view records) {
  FleetAnswers answers;
  if (records.empty()) return answers;
  for (const std::string& line : split(trim(records), '\n')) {
    const Value record = parse_json(line);
    const Value* value = record.as_hash().find("value");
    answers[{member(record, "node").as_string(), member(record, "key").as_string()}] =
        value != nullptr ? Answer{.outcome = Outcome::found, .output = to_json(*value)} : Answer{Outcome::error};
  }
  return answers;
}

void take_answers(const Value& response, FleetAnswers& answers) {
  for (const auto& [node, keys] : member(response, "nodes").as_hash()) {
    for (const auto& [key, answer] : keys.as_hash()) {
      answers[{node.as_string(), key.as_string()}] = answer_from_json(answer);
    }
  }
}

bool answers_agree(const Answer& puppet, Answer ours) {
  if (puppet.outcome != ours.outcome) return false;
  if (puppet.outcome != Outcome::found) return true;
  align_json_output(puppet, ours);
  return puppet.output ? puppet.output == ours.output : ours.value && identical(*puppet.value, *ours.value);
}

std::set<NodeAndKey> differing_places(const FleetAnswers& puppet, const FleetAnswers& ours) {
  std::set<NodeAndKey> places;
  for (const auto& [place, answer] : puppet) {
    const auto given = ours.find(place);
    if (given == ours.end() || !answers_agree(answer, given->second)) places.insert(place);
  }
  for (const auto& [place, answer] : ours) {
    if (!puppet.contains(place)) places.insert(place);
  }
  return places;
}

}  // namespace hierax::harness
