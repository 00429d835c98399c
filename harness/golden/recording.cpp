#include "golden/recording.h"

#include <algorithm>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// An entry that says less than a recording does would agree with anything.
void check_is_recording(const Answer& answer, bool lists_keys) {
  if (answer.outcome > Outcome::error) throw ArgumentError("a crash or time-out cannot be recorded");
  if (answer.outcome == Outcome::found && !answer.value && !answer.output && !lists_keys) {
    throw ArgumentError("an answer that is found has no value");
  }
  for (const Answer::ForKey& each : answer.keys) check_is_recording(each.answer, false);
}

// Format 1 sorted errors into a few broad kinds. An error that lost its message to a secret has to keep that kind.
void classify_again(Answer& answer) {
  if (answer.outcome == Outcome::error && !answer.concealed) answer.error_kind = classify_puppet_error(answer.message);
  for (Answer::ForKey& each : answer.keys) classify_again(each.answer);
}

void add_dependencies(Hash& entry, const Dependencies& dependencies) {
  Hash present;
  Array absent;
  for (const auto& [path, state] : dependencies.paths) {
    if (state == absent_path) {
      absent.emplace_back(path);
    } else {
      present.set(path, state);
    }
  }
  Hash globs;
  for (const auto& [pattern, matches] : dependencies.globs) globs.set(pattern, Array(matches.begin(), matches.end()));
  entry.set("files", std::move(present));
  entry.set("absent", std::move(absent));
  entry.set("globs", std::move(globs));
}

Dependencies dependencies_from_json(const Value& entry) {
  Dependencies dependencies;
  for (const auto& [path, state] : member(entry, "files").as_hash()) {
    dependencies.paths[path.as_string()] = state.as_string();
  }
  for (const Value& path : member(entry, "absent").as_array()) dependencies.paths[path.as_string()] = absent_path;
  for (const auto& [pattern, matches] : member(entry, "globs").as_hash()) {
    std::vector<std::string>& paths = dependencies.globs[pattern.as_string()];
    for (const Value& path : matches.as_array()) paths.push_back(path.as_string());
  }
  return dependencies;
}

// With more keys than it had, Puppet may decrypt what it could not. Other keys in place of its own prove nothing.
bool has_new_private_key(const Recording& recording, const Scenario& scenario) {
  return scenario.key_fingerprints().size() > recording.private_keys.size() && !recording.lacks_private_key(scenario) &&
         holds_secret(recording.answer);
}

}  // namespace

Recording Recording::of(const Scenario& scenario, const ScenarioQuery& query, const Answer& answer) {
  Recording recording;
  if (answer.dependencies) recording.dependencies = scenario.inspect(*answer.dependencies).found;
  recording.digest = scenario.digest(query, recording.dependencies);
  recording.answer = conceal_secrets(answer, recording.secret_key(scenario, query));
  recording.answer.dependencies.reset();
  if (holds_secret(recording.answer)) recording.private_keys = scenario.key_fingerprints();
  return recording;
}

bool Recording::is_fresh(const Scenario& scenario, const ScenarioQuery& query) const {
  if (!same_as.empty()) return false;
  if (format == 1) return digest == scenario.format_1_digest(query);
  return digest == scenario.digest(query, dependencies) && !has_new_private_key(*this, scenario);
}

std::string Recording::why_stale(const Scenario& scenario) const {
  if (!same_as.empty()) return "The reference has been recorded anew since this oracle was compared with it.";
  if (format != 1 && has_new_private_key(*this, scenario))
    return "Puppet was asked without a private key that is here.";
  std::vector<std::string> changes;
  if (dependencies) changes = describe_changes(*dependencies, scenario.inspect(*dependencies).found);
  if (changes.empty()) return "The files or flags have changed since Puppet was asked.";
  constexpr std::size_t most_named = 5;
  const std::size_t more = changes.size() - std::min(changes.size(), most_named);
  changes.resize(changes.size() - more);
  if (more != 0) changes.push_back("and " + count_of(more, "other file"));
  return fmt::format("Since Puppet was asked, {}.", join(changes, ", "));
}

bool Recording::lacks_private_key(const Scenario& scenario) const {
  return !private_keys.empty() && !std::ranges::includes(scenario.key_fingerprints(), private_keys);
}

std::string Recording::secret_key(const Scenario& scenario, const ScenarioQuery& query) const {
  return format == 1 ? scenario.format_1_secret_key(query) : scenario.secret_key(query, dependencies);
}

Hash Recording::to_json() const {
  Hash entry{{"digest", digest}};
  if (format != golden_format) entry.set("format", format);
  if (!private_keys.empty()) entry.set("private_keys", Array(private_keys.begin(), private_keys.end()));
  if (!same_as.empty()) entry.set("same_as", same_as);
  for (const auto& [name, value] : answer_to_json(answer)) {
    if (same_as.empty() || name.as_string() == "keys") entry.set(name, value);
  }
  const bool lists_keys = answer.outcome == Outcome::found && !answer.value && !answer.output;
  if (lists_keys && answer.keys.empty()) entry.set("keys", Hash{});
  if (dependencies) add_dependencies(entry, *dependencies);
  return entry;
}

Recording Recording::from_json(const Value& json, int file_format) {
  const Hash& fields = json.as_hash();
  Recording recording{member(json, "digest").as_string()};
  if (const Value* reference = fields.find("same_as")) {
    recording.same_as = reference->as_string();
    if (recording.same_as.empty()) throw ArgumentError("'same_as' is empty");
    Hash keys_alone{{"outcome", to_string(Outcome::miss)}};
    if (const Value* keys = fields.find("keys")) keys_alone.set("keys", *keys);
    recording.answer = answer_from_json(keys_alone);
  } else {
    recording.answer = answer_from_json(json);
  }
  check_is_recording(recording.answer, fields.contains("keys"));
  if (fields.contains("files")) recording.dependencies = dependencies_from_json(json);
  if (const Value* keys = fields.find("private_keys")) {
    for (const Value& key : keys->as_array()) recording.private_keys.insert(key.as_string());
  }
  const Value* own_format = fields.find("format");
  if (file_format == 1 || (own_format != nullptr && own_format->as_integer() == 1)) {
    recording.format = 1;
    classify_again(recording.answer);
  }
  return recording;
}

}  // namespace hierax::harness
