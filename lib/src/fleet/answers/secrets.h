#pragma once

#include <optional>

#include "hierax/value.h"

namespace hierax::fleet {

/// `real` with each part that differs in `veiled` wrapped as Sensitive.
Value conceal(const Value& real, const Value& veiled);

/// Replaces the Sensitive parts of a change's two sides by strings that say only whether they changed. A plain value
/// that became a secret, or was one, is hidden too.
void redact_change(std::optional<Value>& old_value, std::optional<Value>& new_value);

}  // namespace hierax::fleet
