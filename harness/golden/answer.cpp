#include "golden/answer.h"

#include <algorithm>

#include "golden/json.h"
#include "golden/typed_json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool is_set(const Hash& fields, const char* name) {
  const Value* flag = fields.find(name);
  return flag != nullptr && flag->is_truthy();
}

bool prints_as_its_value(const Answer& answer) {
  return answer.value && answer.output == to_json(*answer.value) + '\n';
}

bool involves_secret(const Answer& answer) {
  return (answer.secret && answer.outcome != Outcome::miss) || answer.concealed ||
         (answer.value && to_json(*answer.value).find("{\"$sensitive\":") != std::string::npos);
}

constexpr std::string_view no_digest = "concealed";

Value without_sensitive_digests(const Value& json) {
  if (json.is_array()) {
    Array elements;
    for (const Value& element : json.as_array()) elements.push_back(without_sensitive_digests(element));
    return elements;
  }
  if (!json.is_hash()) return json;
  Hash entries;
  for (const auto& [name, value] : json.as_hash()) {
    entries.set(name, name.as_string() == "$sensitive" ? Value(no_digest) : without_sensitive_digests(value));
  }
  return entries;
}

void drop_warning_messages(Answer& answer) {
  if (!answer.warnings) return;
  for (LoggedWarning& warning : *answer.warnings) warning.message.clear();
}

std::string describe_keys(const std::vector<Answer::ForKey>& keys) {
  const auto is_error = [](const Answer::ForKey& each) { return each.answer.outcome == Outcome::error; };
  const auto failing = static_cast<std::size_t>(std::ranges::count_if(keys, is_error));
  return fmt::format(" {}{}", count_of(keys.size() - failing, "key"),
                     failing == 0 ? "" : fmt::format(", and failed for {}", failing));
}

Array warnings_to_json(const std::vector<LoggedWarning>& warnings) {
  Array json;
  for (const LoggedWarning& warning : warnings) {
    Hash fields{{"kind", warning.kind}};
    if (!warning.message.empty()) fields.set("message", warning.message);
    json.emplace_back(std::move(fields));
  }
  return json;
}

std::vector<LoggedWarning> warnings_from_json(const Value& json) {
  std::vector<LoggedWarning> warnings;
  for (const Value& warning : json.as_array()) {
    const Value* message = warning.as_hash().find("message");
    warnings.push_back({member(warning, "kind").as_string(), message != nullptr ? message->as_string() : ""});
  }
  return warnings;
}

}  // namespace

Answer conceal(Answer answer, std::string_view key) {
  if (answer.concealed) return answer;
  if (answer.value) answer.value = concealment(to_json(*answer.value), key);
  if (answer.output) answer.output = concealment(*answer.output, key);
  if (answer.outcome == Outcome::error) answer.message.clear();
  drop_warning_messages(answer);
  answer.concealed = answer.secret || answer.value || answer.output || answer.outcome == Outcome::error;
  answer.secret = false;
  return answer;
}

Answer conceal_secrets(Answer answer, std::string_view key) {
  for (Answer::ForKey& each : answer.keys) each.answer = conceal_secrets(std::move(each.answer), key);
  if (answer.secret) return conceal(std::move(answer), key);
  if (holds_secret(answer)) drop_warning_messages(answer);
  return answer;
}

bool holds_secret(const Answer& answer) {
  return involves_secret(answer) ||
         std::ranges::any_of(answer.keys, [](const Answer::ForKey& each) { return involves_secret(each.answer); });
}

Answer without_digests(Answer answer) {
  for (Answer::ForKey& each : answer.keys) each.answer = without_digests(std::move(each.answer));
  if (answer.value) answer.value = answer.concealed ? Value(no_digest) : without_sensitive_digests(*answer.value);
  if (answer.output && answer.concealed) answer.output = no_digest;
  return answer;
}

bool lacks_digest(const Answer& answer) {
  if (answer.concealed) return answer.output == no_digest || answer.value == Value(no_digest);
  return answer.value && to_json(*answer.value).find(R"({"$sensitive":"concealed"})") != std::string::npos;
}

std::set<std::string> warning_kinds(const Answer& answer) {
  std::set<std::string> kinds;
  if (!answer.warnings) return kinds;
  for (const LoggedWarning& warning : *answer.warnings) kinds.insert(warning.kind);
  return kinds;
}

std::pair<Answer, Answer> conceal_side_by_side(const Answer& first, const Answer& second, std::string_view key) {
  const bool secret = involves_secret(first) || involves_secret(second);
  const auto shown = [&](const Answer& answer) {
    return secret ? conceal(conceal_secrets(answer, key), key) : conceal_secrets(answer, key);
  };
  return {shown(first), shown(second)};
}

bool same_result(const Answer& recorded, const Answer& given, std::string_view key) {
  if (recorded.outcome != given.outcome) return false;
  if (recorded.concealed && !given.concealed && (given.value || given.output)) {
    return same_result(recorded, conceal(given, key), key);
  }
  const bool comparable = (recorded.value && given.value) || (recorded.output && given.output);
  if (!comparable && (recorded.value || recorded.output || given.value || given.output)) return false;
  // As text, since 0.0 equals -0.0 and two hashes are equal in any order.
  if (recorded.value && given.value && to_json(*recorded.value) != to_json(*given.value)) return false;
  return !recorded.output || !given.output || *recorded.output == *given.output;
}

std::map<std::string, std::pair<Answer, Answer>> pair_keys(const Answer& left, const Answer& right) {
  std::map<std::string, std::pair<Answer, Answer>> pairs;
  for (const Answer::ForKey& each : left.keys) pairs[each.key].first = each.answer;
  for (const Answer::ForKey& each : right.keys) pairs[each.key].second = each.answer;
  return pairs;
}

std::string describe(const Answer& answer) {
  std::string text = to_string(answer.outcome);
  if (!answer.error_kind.empty()) text += fmt::format(" ({})", answer.error_kind);
  if (!answer.message.empty()) text += ": " + answer.message;
  if (answer.concealed && answer.outcome == Outcome::error) text += "; its message could show a secret";
  if (!answer.keys.empty()) text += describe_keys(answer.keys);
  if (answer.value) text += ' ' + to_json(*answer.value);
  if (answer.output && !prints_as_its_value(answer)) {
    const bool ends_line = answer.output->ends_with('\n');
    text += fmt::format(", printed as:\n{}{}", answer.output->substr(0, answer.output->size() - (ends_line ? 1 : 0)),
                        ends_line || answer.concealed ? "" : "\n(no final line feed)");
  }
  for (const LoggedWarning& warning : answer.warnings.value_or(std::vector<LoggedWarning>())) {
    text += fmt::format("\nwarning{}{}", warning.kind.empty() ? "" : fmt::format(" ({})", warning.kind),
                        warning.message.empty() ? "" : ": " + warning.message);
  }
  return text;
}

Hash answer_to_json(const Answer& answer) {
  Hash fields{{"outcome", to_string(answer.outcome)}};
  if (!answer.error_kind.empty()) fields.set("error", answer.error_kind);
  if (!answer.message.empty()) fields.set("message", answer.message);
  if (answer.warnings) fields.set("warnings", warnings_to_json(*answer.warnings));
  if (answer.secret) fields.set("secret", true);
  if (answer.concealed) fields.set("concealed", true);
  if (answer.value) fields.set("value", *answer.value);
  if (answer.output) {
    fields.set("output", prints_as_its_value(answer) ? Value(true) : text_to_typed_json(*answer.output));
  }
  if (!answer.keys.empty()) {
    Hash keys;
    for (const Answer::ForKey& each : answer.keys) keys.set(each.key, answer_to_json(each.answer));
    fields.set("keys", std::move(keys));
  }
  return fields;
}

Answer answer_from_json(const Value& json) {
  const Hash& fields = json.as_hash();
  const auto outcome = std::ranges::find(outcome_names(), member(json, "outcome").as_string());
  if (outcome == outcome_names().end()) throw ArgumentError("unknown outcome");
  Answer answer{.outcome = static_cast<Outcome>(outcome - outcome_names().begin()),
                .secret = is_set(fields, "secret"),
                .concealed = is_set(fields, "concealed")};
  if (const Value* kind = fields.find("error")) answer.error_kind = kind->as_string();
  if (const Value* message = fields.find("message")) answer.message = message->as_string();
  if (const Value* warnings = fields.find("warnings")) answer.warnings = warnings_from_json(*warnings);
  if (const Value* value = fields.find("value")) answer.value = *value;
  if (const Value* output = fields.find("output")) {
    answer.output = output->is_boolean() ? to_json(member(json, "value")) + '\n' : text_from_typed_json(*output);
  }
  if (const Value* keys = fields.find("keys")) {
    for (const auto& [key, each] : keys->as_hash()) answer.keys.push_back({key.as_string(), answer_from_json(each)});
  }
  return answer;
}

}  // namespace hierax::harness
