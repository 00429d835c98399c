#include "replay/judge.h"

#include <set>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "replay/compile.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "support/os/sandbox.h"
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
  // Of a secret only the whole text can be checked, or with `contains: concealed` that the text is one.
  if (answer.concealed) {
    return pin.contains.value_or("concealed") == "concealed" &&
           (!pin.output || answer.output == concealment(*pin.output + '\n', key));
  }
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

bool quotes_nothing(const Pin& pin) {
  return pin.contains && trim(*pin.contains).empty();
}

// An outcome alone says all about a miss, but would accept any error.
bool says_only_the_outcome(const Pin& pin) {
  return pin.outcome != Outcome::miss && !pin.output && !pin.contains && !pin.status;
}

// Puppet logs many a warning only once, and we once for each place, so neither order nor number is compared.
Judgement judge_warnings(const Answer& puppet, const Answer& given) {
  if (!puppet.warnings || !given.warnings) return {Verdict::agrees};
  std::set<std::string> theirs = warning_kinds(puppet);
  const bool has_unknown = theirs.erase("") != 0;
  const std::set<std::string> ours = warning_kinds(given);
  if (theirs != ours) {
    return {Verdict::mismatch,
            fmt::format("Puppet warns of [{}], and the resolver of [{}].", join({theirs.begin(), theirs.end()}, ", "),
                        join({ours.begin(), ours.end()}, ", "))};
  }
  if (has_unknown) return {Verdict::not_judged, "Puppet gave a warning of no known kind."};
  return {Verdict::agrees};
}

Judgement judge_deviation(const ScenarioQuery& query, const Answer& puppet, const Answer& given,
                          const std::string& key) {
  Judgement plain = judge_answer(puppet, given, key);
  if (plain.verdict == Verdict::crash || plain.verdict == Verdict::timeout) return plain;
  const bool as_pinned = satisfies(given, *query.ours, our_error_status, key);
  const auto puppet_satisfies = [&](const Pin& pin) { return satisfies(puppet, pin, puppet_error_status, key); };
  const bool both_fail = puppet.outcome == Outcome::error && given.outcome == Outcome::error;
  // Two errors of one cause agree as answers, and may still differ in their words or exit status.
  const bool alike = both_fail ? as_pinned && puppet_satisfies(*query.ours) : plain.verdict == Verdict::agrees;
  // Puppet's error needs no pin, since the golden holds its message.
  if (says_only_the_outcome(*query.ours) || quotes_nothing(*query.ours) || quotes_nothing(*query.puppet)) {
    return {Verdict::empty_pin, "A pin would accept any answer. Give it an 'output', or a 'contains' with some text."};
  }
  if (alike) return {Verdict::no_longer_deviates, "Both sides now agree, so remove the query's 'puppet' and 'ours'."};
  if (!puppet_satisfies(*query.puppet)) {
    return {Verdict::deviation_changed, "Puppet's answer is pinned as: " + describe_pin(*query.puppet)};
  }
  if (!as_pinned) return {Verdict::deviation_changed, "Our answer is pinned as: " + describe_pin(*query.ours)};
  return {Verdict::deviates};
}

}  // namespace

Judgement judge_answer(const Answer& puppet, const Answer& given, const std::string& key) {
  if (given.outcome == Outcome::crash) return {Verdict::crash};
  if (given.outcome == Outcome::timeout) return {Verdict::timeout};
  if (!same_result(puppet, given, key)) return {Verdict::mismatch};
  // Another program shows only that it failed.
  if (!given.error_kind.empty()) {
    if (!is_known_cause(puppet.error_kind)) return {Verdict::not_judged, "Puppet's error has no known cause."};
    if (!error_kind_accepts(puppet.error_kind, given.error_kind, given.message)) {
      return {Verdict::mismatch, fmt::format("Both fail, but only Puppet for the cause '{}'.", puppet.error_kind)};
    }
  }
  return judge_warnings(puppet, given);
}

Verdict judge(const Answer& puppet, const Answer& given, const std::string& key) {
  return judge_answer(puppet, given, key).verdict;
}

Judgement judge_query(const ScenarioQuery& query, const Answer& puppet, const Answer& given, const std::string& key,
                      bool pins_apply) {
  if (query.form == Form::compile) return judge_compile(query, puppet, given);
  if (query.runs_backends && pins_apply && !os::stamp_of(os::oracle_folder() + "/usr/bin/puppet").exists()) {
    return {Verdict::not_judged, "It needs the oracle, which is not installed."};
  }
  for (const std::string& program : query.needs) {
    if (pins_apply && !os::find_program(program)) {
      return {Verdict::not_judged, fmt::format("It needs the program {}, which is not in PATH.", program)};
    }
  }
  return query.ours && pins_apply ? judge_deviation(query, puppet, given, key) : judge_answer(puppet, given, key);
}

}  // namespace hierax::harness
