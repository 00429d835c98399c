#include "golden/variant.h"

#include <set>
#include <utility>

#include "golden/json.h"
#include "scenario/digest.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

Answer judged_parts(Answer answer) {
  if (!answer.error_kind.empty()) answer.message.clear();
  std::set<std::pair<std::string, std::string>> distinct;
  for (const LoggedWarning& warning : answer.warnings.value_or(std::vector<LoggedWarning>())) {
    distinct.emplace(warning.kind, warning.kind.empty() ? warning.message : "");
  }
  answer.warnings.emplace();
  for (const auto& [kind, message] : distinct) answer.warnings->push_back({kind, message});
  for (Answer::ForKey& each : answer.keys) each.answer = judged_parts(std::move(each.answer));
  return answer;
}

std::string judged_text(const Answer& answer) {
  return to_json(answer_to_json(judged_parts(answer)));
}

std::string digest_of_answer(const Recording& recording) {
  return Digest().add(recording.digest).add(judged_text(recording.answer)).short_hex();
}

Answer without_keys(Answer answer) {
  answer.keys.clear();
  return answer;
}

}  // namespace

bool is_same_answer(const Answer& first, const Answer& second) {
  return judged_text(first) == judged_text(second);
}

Golden without_reference(Golden golden, const Golden& reference) {
  for (auto& [name, recording] : golden) {
    const auto found = reference.find(name);
    if (found == reference.end() || !recording.same_as.empty()) continue;
    const Recording& base = found->second;
    if (!is_same_answer(without_keys(base.answer), without_keys(recording.answer))) continue;
    Answer differing;
    for (const auto& [key, pair] : pair_keys(base.answer, recording.answer)) {
      if (!is_same_answer(pair.first, pair.second)) differing.keys.push_back({key, pair.second});
    }
    recording.answer = std::move(differing);
    recording.same_as = digest_of_answer(base);
    if (recording.digest == base.digest) recording.dependencies.reset();
  }
  return golden;
}

Golden with_reference(Golden stored, const Golden& reference) {
  for (auto& [name, recording] : stored) {
    const auto found = reference.find(name);
    if (recording.same_as.empty() || found == reference.end()) continue;
    const Recording& base = found->second;
    if (recording.same_as != digest_of_answer(base)) continue;
    std::map<std::string, Answer> keys;
    for (const Answer::ForKey& each : base.answer.keys) keys[each.key] = each.answer;
    for (const Answer::ForKey& each : recording.answer.keys) keys[each.key] = each.answer;
    recording.answer = without_keys(base.answer);
    for (auto& [key, answer] : keys) {
      if (answer.outcome != Outcome::miss) recording.answer.keys.push_back({key, std::move(answer)});
    }
    recording.same_as.clear();
    if (recording.digest == base.digest) recording.dependencies = base.dependencies;
  }
  return stored;
}

Golden read_answers(const Suite& suite, const std::string& scenario) {
  Golden stored = read_golden(suite.golden_path(scenario));
  if (suite.is_reference()) return stored;
  return with_reference(std::move(stored), read_golden(suite.reference().golden_path(scenario)));
}

Runtime runtime_of(const Hash& versions) {
  return versions.contains("jruby") ? Runtime::jruby : Runtime::mri;
}

std::string describe_versions(const Hash& versions) {
  const Value* jruby = versions.find("jruby");
  return versions.find("puppet")->as_string() + (jruby != nullptr ? " on JRuby " + jruby->as_string() : "");
}

Hash recorded_versions(const Suite& suite) {
  if (std::optional<Hash> versions = read_oracle_versions(suite.oracle_path())) return std::move(*versions);
  const std::vector<std::string> others = suite.other_oracles();
  throw ConfigError(fmt::format("the oracle '{}' has not been recorded{}", suite.oracle(),
                                others.empty() ? "" : "; these have: " + join(others, ", ")),
                    {suite.oracle_path()});
}

}  // namespace hierax::harness
