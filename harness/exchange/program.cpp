#include "exchange/program.h"

#include <wordexp.h>

#include <filesystem>

#include "support/text.h"

namespace hierax::harness {

std::vector<std::string> split_command(const std::string& command) {
  wordexp_t expanded{};
  if (::wordexp(command.c_str(), &expanded, WRDE_NOCMD) != 0) {
    throw ArgumentError(fmt::format("'{}' is not a simple command; put pipes and the like in a script", command));
  }
  std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  ::wordfree(&expanded);
  if (words.empty()) throw ArgumentError("the command is empty");
  for (std::string& word : words) {
    const bool has_folder = word.find('/') != std::string::npos;
    const os::FileStamp stamp = os::stamp_of(word);
    const bool is_script = &word != &words.front() && stamp.kind == os::FileStamp::Kind::regular;
    if ((has_folder && stamp.exists()) || is_script) word = std::filesystem::absolute(word);
  }
  // A query may set a PATH of its own.
  if (words.front().find('/') == std::string::npos) {
    words.front() = os::find_program(words.front()).value_or(words.front());
  }
  return words;
}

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
