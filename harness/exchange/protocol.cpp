#include "exchange/protocol.h"

#include <algorithm>

#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

Hash pairs_to_json(const std::map<std::string, std::string>& pairs) {
  Hash json;
  for (const auto& [name, text] : pairs) json.set(name, text);
  return json;
}

std::map<std::string, std::string> pairs_from_json(const Value& json) {
  std::map<std::string, std::string> pairs;
  for (const auto& [name, text] : json.as_hash()) pairs[name.as_string()] = text.as_string();
  return pairs;
}

os::Deadline deadline_after(std::chrono::seconds time) {
  return std::chrono::steady_clock::now() + time;
}

}  // namespace

Request Request::from(const Question& question) {
  const ScenarioQuery& query = question.query;
  return {.root = question.root,
          .form = query.form,
          .arguments = question.command_line(),
          .environment = question.with_root(query.all_variables()),
          .function = query.function,
          .function_arguments = query.function_arguments,
          .edits = question.with_root(query.edits),
          .holds_ciphertext = question.scenario.holds_ciphertext()};
}

Request Request::from_json(const Value& json) {
  const auto form_name = std::ranges::find(form_names(), member(json, "form").as_string());
  Request request{.root = member(json, "root").as_string(),
                  .form = static_cast<Form>(form_name - form_names().begin()),
                  .environment = pairs_from_json(member(json, "env")),
                  .function = member(json, "call").as_string(),
                  .function_arguments = member(json, "with"),
                  .edits = pairs_from_json(member(json, "edits")),
                  .holds_ciphertext = member(json, "ciphertext").as_boolean()};
  for (const Value& word : member(json, "args").as_array()) request.arguments.push_back(word.as_string());
  return request;
}

Hash Request::to_json() const {
  return {{"root", root},
          {"form", form_names()[static_cast<std::size_t>(form)]},
          {"args", Array(arguments.begin(), arguments.end())},
          {"env", pairs_to_json(environment)},
          {"call", function},
          {"with", function_arguments},
          {"edits", pairs_to_json(edits)},
          {"ciphertext", holds_ciphertext}};
}

Server::Server(std::string name, os::Command command, std::chrono::seconds timeout)
    : name_(std::move(name)), command_(std::move(command)), timeout_(timeout) {}

// A server that ends by itself gets to write its coverage, its instruction count and a sanitizer's report.
Server::~Server() {
  constexpr std::chrono::seconds time_to_end{10};
  if (child_) child_->finish(deadline_after(time_to_end));
}

const Hash& Server::versions() {
  if (child_) return versions_;
  constexpr std::chrono::seconds least_time_to_start{300};  // JRuby takes 20 s on an idle machine
  const os::Deadline deadline = deadline_after(std::max(timeout_, least_time_to_start));
  auto child = std::make_unique<os::Child>(command_);
  // A wrapper script may print something first.
  std::optional<std::string> line = child->read_line(deadline);
  while (line && !line->starts_with('{')) line = child->read_line(deadline);
  if (!line) {
    const os::ProcessResult result = child->finish(deadline);
    Workspace::check_interrupt();
    throw IoError(fmt::format("{} did not start: it {}. {}", name_, result.describe_ending(), trim(result.error_tail)));
  }
  versions_ = parse_json(*line).as_hash();
  child_ = std::move(child);
  return versions_;
}

Value Server::exchange(const Value& request) {
  versions();
  const os::Deadline deadline = deadline_after(timeout_);
  if (child_->write(to_json(request) + '\n', deadline)) {
    if (const std::optional<std::string> line = child_->read_line(deadline)) return parse_json(*line);
  }
  const os::ProcessResult result = std::exchange(child_, nullptr)->finish(deadline);
  if (std::chrono::steady_clock::now() >= deadline) {
    return Hash{{"outcome", "timeout"}, {"message", fmt::format("{} gave no answer in {} s", name_, timeout_.count())}};
  }
  return Hash{{"outcome", "crash"},
              {"message", fmt::format("{} {} {}", name_, result.describe_ending(), trim(result.error_tail))}};
}

}  // namespace hierax::harness
