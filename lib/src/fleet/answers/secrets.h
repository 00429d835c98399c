// Keeping secrets out of a report that shows old and new values side by side.
#pragma once

#include <optional>
#include <unordered_set>

#include "hierax/value.h"

namespace hierax::fleet {

/// Let it learn from every pair of a report before it redacts any, since a secret of one key can be plain in another.
class Redactor {
 public:
  /// Notes the secrets of a pair. True if either side has a secret, a ciphertext or a Sensitive value.
  bool learn(const std::optional<Value>& old_value, const std::optional<Value>& new_value);

  /// Replaces decrypted and Sensitive parts by strings that say only whether they changed. A plain value that takes the
  /// place of a secret or a ciphertext, or gives way to one, is hidden too. Ciphertexts are shown.
  void redact(std::optional<Value>& old_value, std::optional<Value>& new_value) const;

 private:
  void learn_from(const Value& value, bool is_secret);
  /// `other` is what the other side has in the same place, if anything.
  Value hidden(const Value& value, const Value* other, bool is_new) const;
  Value hidden_elements(const Array& elements, const Array* other, bool is_new) const;
  Value hidden_members(const Hash& members, const Hash* other, bool is_new) const;

  std::unordered_set<Value> secrets_;
};

}  // namespace hierax::fleet
