#include "fleet/diff/ledger.h"

#include <set>

#include "fleet/answers/secrets.h"

namespace hierax::fleet {

void Ledger::add(Verdict verdict) {
  const auto [entry, is_new] = verdicts_.try_emplace({verdict.definition.file, verdict.definition.key}, verdict);
  const bool is_sensitive = verdict.is_sensitive || entry->second.is_sensitive;
  if (verdict.kind > entry->second.kind) entry->second = std::move(verdict);
  entry->second.is_sensitive = is_sensitive;
}

void Ledger::add(Verdict::Kind kind, ChangedDefinition definition, std::string reason) {
  if (definition.reason.empty()) definition.reason = std::move(reason);
  add({kind, std::move(definition)});
}

void Ledger::close(Diff& diff) && {
  // A password that moves to an encrypted file is a secret in the file that it leaves, too.
  std::set<std::string> changed_keys;
  std::set<std::string> secret_keys;
  Redactor redactor;
  for (const Change& change : diff.changes) {
    changed_keys.insert(change.key);
    if (redactor.learn(change.old_answer.value, change.new_answer.value)) secret_keys.insert(change.key);
  }
  for (const auto& [place, verdict] : verdicts_) {
    const ChangedDefinition& definition = verdict.definition;
    if (definition.key && redactor.learn(definition.old_value, definition.new_value))
      secret_keys.insert(*definition.key);
  }
  for (Change& change : diff.changes) redactor.redact(change.old_answer.value, change.new_answer.value);

  for (auto& [place, verdict] : verdicts_) {
    ChangedDefinition& definition = verdict.definition;
    if (verdict.kind == Verdict::Kind::no_effect && !changed_keys.contains(definition.key.value_or(""))) {
      diff.no_effect.push_back({definition.file, definition.key, definition.reason});
    }
    if (verdict.kind != Verdict::Kind::unknown) continue;
    const auto has_own_marks = [](const std::optional<Value>& value) {
      return value && value->has_mark(Value::secret | Value::encrypted);
    };
    const bool is_plain = !has_own_marks(definition.old_value) && !has_own_marks(definition.new_value);
    for (std::optional<Value>* value : {&definition.old_value, &definition.new_value}) {
      if (*value && (verdict.is_sensitive || (is_plain && definition.key && secret_keys.contains(*definition.key))))
        *value = Value::sensitive(**value);
    }
    redactor.redact(definition.old_value, definition.new_value);
    diff.unknown.push_back(std::move(definition));
  }
}

}  // namespace hierax::fleet
