#include "replay/judge.h"

#include "golden/error_kind.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr int puppet_error_status = 1;
constexpr int our_error_status = 2;

int exit_status(const Answer& answer, int error_status) {
  if (answer.status) return *answer.status;
  return answer.outcome == Outcome::found ? 0 : answer.outcome == Outcome::miss ? 1 : error_status;
}

bool text_satisfies(const Answer& answer, const Pin& pin, const std::string& key) {
  if (answer.concealed) return !pin.contains && (!pin.output || answer.output == concealment(*pin.output + '\n', key));
  std::string text = answer.output ? *answer.output : answer.value ? to_json(*answer.value) : answer.message;
  if (text.ends_with('\n')) text.pop_back();
  return pin.output.value_or(text) == text && text.find(pin.contains.value_or("")) != std::string::npos;
}

bool satisfies(const Answer& answer, const Pin& pin, int error_status, const std::string& key) {
  return answer.outcome == pin.outcome && (!pin.status || *pin.status == exit_status(answer, error_status)) &&
         text_satisfies(answer, pin, key);
}

std::string describe_pin(const Pin& pin) {
  return fmt::format("{}{}{}{}", to_string(pin.outcome), pin.output ? ", with the output " + *pin.output : "",
                     pin.contains ? ", containing " + *pin.contains : "",
                     pin.status ? fmt::format(", with exit status {}", *pin.status) : "");
}

}  // namespace

bool agrees(const Answer& puppet, const Answer& given, const std::string& key) {
  return same_result(puppet, given, key) &&
         (given.error_kind.empty() || error_kind_accepts(puppet.error_kind, given.error_kind));
}

Verdict judge(const Answer& puppet, const Answer& given, const std::string& key) {
  if (given.outcome == Outcome::crash) return Verdict::crash;
  if (given.outcome == Outcome::timeout) return Verdict::timeout;
  return agrees(puppet, given, key) ? Verdict::agrees : Verdict::mismatch;
}

Judgement judge_deviation(const ScenarioQuery& query, const Answer& puppet, const Answer& given,
                          const std::string& key) {
  const Verdict plain = judge(puppet, given, key);
  if (plain == Verdict::crash || plain == Verdict::timeout) return {plain};
  const bool as_pinned = satisfies(given, *query.ours, our_error_status, key);
  const auto puppet_satisfies = [&](const Pin& pin) { return satisfies(puppet, pin, puppet_error_status, key); };
  const bool both_fail = puppet.outcome == Outcome::error && given.outcome == Outcome::error;
  // Two errors of one kind agree as answers, and may still differ in their words or exit status.
  const bool alike = both_fail ? as_pinned && puppet_satisfies(*query.ours) : plain == Verdict::agrees;
  if (alike) return {Verdict::no_longer_deviates, "Both sides now agree, so remove the query's 'puppet' and 'ours'."};
  if (!puppet_satisfies(*query.puppet)) {
    return {Verdict::deviation_changed, "Puppet's answer is pinned as: " + describe_pin(*query.puppet)};
  }
  if (!as_pinned) return {Verdict::deviation_changed, "Our answer is pinned as: " + describe_pin(*query.ours)};
  return {Verdict::deviates};
}

}  // namespace hierax::harness
