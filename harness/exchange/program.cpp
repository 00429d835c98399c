#include "exchange/program.h"

#include <filesystem>

#include "support/text.h"

namespace hierax::harness {

bool shows_sensitive(const ScenarioQuery& query, Outcome outcome) {
  return outcome == Outcome::error || query.explains() || query.render_format() == "yaml";
}

Answer answer_from_run(const os::ProcessResult& result, const Question& question) {
  using Ending = os::ProcessResult::Ending;
  if (result.ending != Ending::exited || result.status > 2) {
    return {.outcome = result.ending == Ending::timed_out ? Outcome::timeout : Outcome::crash,
            .message = "the program " + result.describe_ending()};
  }
  Answer answer{.outcome = static_cast<Outcome>(result.status), .status = result.status};
  if (answer.outcome == Outcome::found) answer.output = result.output;
  if (answer.outcome == Outcome::error) answer.message = trim(result.error_tail);
  answer.secret = question.scenario.holds_ciphertext() ||
                  (question.scenario.mentions_sensitive() &&
                   shows_sensitive(question.query, result.succeeded() ? Outcome::found : Outcome::error));
  return answer;
}

}  // namespace hierax::harness
