// The answer to a query, as it is compared, stored and shown.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/value.h"
#include "scenario/scenario.h"

namespace hierax::harness {

/// Something that was logged on the way to an answer.
struct LoggedWarning {
  /// See warning_kind.h. Empty if the message is not one that we know.
  std::string kind;
  /// For people. It is dropped where it could show a secret.
  std::string message;

  friend bool operator==(const LoggedWarning&, const LoggedWarning&) = default;
};

/// The answer to a query. Each implementation fills in what it can know.
struct Answer {
  Outcome outcome = Outcome::miss;
  /// As typed JSON.
  std::optional<Value> value;
  /// What was printed.
  std::optional<std::string> output;
  /// For an error: Puppet's kind (error_kind.h), ours, or empty from a program that does not say.
  std::string error_kind;
  /// For people. It is never compared.
  std::string message;
  /// In the order of logging. Nothing if they are not known, as in format 1. For Form::every_key they are
  /// the whole node's, since Puppet logs many a warning only once in a compilation.
  std::optional<std::vector<LoggedWarning>> warnings;
  /// From a program that was really run.
  std::optional<int> status;
  /// Whether `value`, `output` or `message` may show a secret.
  bool secret = false;
  /// Whether `value` and `output` have been replaced by digests, and `message` dropped.
  bool concealed = false;

  /// From Puppet's driver, when it was asked to watch: the paths and globs that were looked at.
  std::optional<Dependencies> dependencies;

  /// For Form::every_key: the answer for each key that is not a miss.
  struct ForKey;
  std::vector<ForKey> keys;
};

struct Answer::ForKey {
  std::string key;
  Answer answer;
};

/// The answer with digests for its value and output, and without its message.
Answer conceal(Answer answer, std::string_view key);
/// Conceals what is marked as secret, and nothing else.
Answer conceal_secrets(Answer answer, std::string_view key);

/// Whether the answer, or that of one of its keys, is or holds a secret.
bool holds_secret(const Answer& answer);
/// With the bare word "concealed" for each digest of a secret, for when there is no key that makes a digest safe.
Answer without_digests(Answer answer);
/// Whether the answer has a secret that cannot be checked, as `without_digests` leaves it.
bool lacks_digest(const Answer& answer);
/// The distinct kinds of its warnings.
std::set<std::string> warning_kinds(const Answer& answer);

/// Two answers to one question, fit to be shown together: what is a secret in one may be in the clear in the other.
std::pair<Answer, Answer> conceal_side_by_side(const Answer& first, const Answer& second, std::string_view key);

/// Whether the outcomes, and the values and outputs that both have, are the same. Error kinds are left to the caller,
/// as are `keys`. `given` must not be concealed yet.
bool same_result(const Answer& recorded, const Answer& given, std::string_view key);

/// The answers for each key of two every_key answers, side by side. A key that one lacks is a miss there.
std::map<std::string, std::pair<Answer, Answer>> pair_keys(const Answer& left, const Answer& right);

/// For people; may have several lines.
std::string describe(const Answer& answer);

/// The fields of a golden's entry, and of a response on the wire.
Hash answer_to_json(const Answer& answer);
/// Throws ArgumentError.
Answer answer_from_json(const Value& json);

}  // namespace hierax::harness
