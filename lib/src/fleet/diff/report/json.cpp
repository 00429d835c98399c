#include "fleet/diff/report/json.h"

#include "fleet/answers/values.h"

namespace hierax::fleet {
namespace {

std::string_view outcome_name(const Answer& answer) {
  if (answer.error) return "error";
  return answer.value ? "value" : "miss";
}

Value answer_as_json(const Answer& answer) {
  return answer.error ? Hash{{"error", *answer.error}} : answer.value.value_or(Value());
}

Value change_as_json(const Change& change) {
  Array differences;
  for (const Difference& difference : change.differences) {
    Hash entry{{"path", difference.path}};
    if (difference.old_value) entry.set(difference.reordered ? "old_order" : "old", *difference.old_value);
    if (difference.new_value) entry.set(difference.reordered ? "new_order" : "new", *difference.new_value);
    differences.emplace_back(std::move(entry));
  }
  Hash record{{"key", change.key},
              {"nodes", Array(change.nodes.begin(), change.nodes.end())},
              {"old", answer_as_json(change.old_answer)},
              {"new", answer_as_json(change.new_answer)},
              {"old_outcome", outcome_name(change.old_answer)},
              {"new_outcome", outcome_name(change.new_answer)},
              {"differences", std::move(differences)}};
  if (change.merge) record.set("merge", *change.merge);
  if (change.runtime) record.set("runtime", to_string(*change.runtime));
  if (change.read_by) record.set("read_by", Array(change.read_by->begin(), change.read_by->end()));
  return record;
}

Array definitions_as_json(const std::vector<ChangedDefinition>& definitions, bool with_values) {
  Array records;
  for (const auto& [file, key, reason, old_value, new_value] : definitions) {
    Hash record{{"file", file}, {"key", key ? Value(*key) : Value()}, {"reason", reason}};
    if (with_values) {
      record.set("old", old_value.value_or(Value()));
      record.set("new", new_value.value_or(Value()));
    }
    records.emplace_back(std::move(record));
  }
  return records;
}

}  // namespace

Value diff_as_data(const Diff& diff) {
  Array changes;
  for (const Change& change : diff.changes) changes.push_back(change_as_json(change));
  Array failures;
  for (const auto& [node, message] : diff.failures) failures.emplace_back(Hash{{"node", node}, {"error", message}});
  return representable(Hash{{"changes", std::move(changes)},
                            {"unknown", definitions_as_json(diff.unknown, true)},
                            {"no_effect", definitions_as_json(diff.no_effect, false)},
                            {"failures", std::move(failures)},
                            {"nodes_compared", diff.nodes},
                            {"stand_ins", Array(diff.stand_ins.begin(), diff.stand_ins.end())}});
}

}  // namespace hierax::fleet
