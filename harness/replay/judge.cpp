#include "replay/judge.h"

#include "golden/error_kind.h"
#include "golden/json.h"
#include "value/text.h"

namespace hierax::harness {
namespace {

bool satisfies(const Answer& answer, const Pin& pin, int usual_failure_status) {
  std::string text = answer.output ? *answer.output : answer.value ? to_json(*answer.value) : answer.message;
  if (text.ends_with('\n')) text.pop_back();
  const int status = answer.status.value_or(answer.outcome == Outcome::found  ? 0
                                            : answer.outcome == Outcome::miss ? 1
                                                                              : usual_failure_status);
  return answer.outcome == pin.outcome && pin.output.value_or(text) == text && pin.status.value_or(status) == status &&
         text.find(pin.contains.value_or("")) != std::string::npos;
}

bool puppet_satisfies(const Answer& answer, const Pin& pin) {
  return satisfies(answer, pin, 1);
}

std::string describe_pin(const Pin& pin) {
  return concat(to_string(pin.outcome), pin.output ? ", with the output " + *pin.output : "",
                pin.contains ? ", containing " + *pin.contains : "",
                pin.status ? concat(", with exit status ", *pin.status) : "");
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

Judgement judge_deviation(const Question& question, const Answer& puppet, const Answer& given, const std::string& key) {
  const Verdict plain = judge(puppet, given, key);
  if (plain == Verdict::crash || plain == Verdict::timeout) return {plain};
  const bool as_pinned = satisfies(given, *question.ours, 2);
  const bool both_fail = puppet.outcome == Outcome::error && given.outcome == Outcome::error;
  // Two errors of one kind agree as answers, and may still differ in their words or exit status.
  const bool alike = both_fail ? as_pinned && puppet_satisfies(puppet, *question.ours) : plain == Verdict::agrees;
  if (alike) return {Verdict::no_longer_deviates, "Both sides now agree, so remove the query's 'puppet' and 'ours'."};
  if (!puppet_satisfies(puppet, *question.puppet)) {
    return {Verdict::deviation_changed, "Puppet's answer is pinned as: " + describe_pin(*question.puppet)};
  }
  if (!as_pinned) return {Verdict::deviation_changed, "Our answer is pinned as: " + describe_pin(*question.ours)};
  return {Verdict::deviates};
}

}  // namespace hierax::harness
