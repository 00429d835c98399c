// Checks a value against a type of the contract language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/value.h"
#include "inputs/language/input_type.h"
#include "inputs/refusals.h"

namespace hierax::inputs {

struct Expectation {
  /// What messages call the value, such as "var.accounts".
  std::string subject;
  bool nullable = true;
  /// Messages then leave out the value's keys too, and the result is marked.
  bool sensitive = false;
  /// Whether the value was read from data, where nothing is a handle.
  bool external = false;
};

struct Mismatch {
  Rule rule;
  /// The keys and indexes that lead to it.
  Array trail;
  std::string message;
};

/// The value in its type's normal form: sets sorted and without repeats, keys sorted, and absent optional members
/// null. It is marked sensitive as a whole if any part was. Nullopt once it has added to `mismatches`.
std::optional<Value> conform(const Value& value, const InputType& type, const Expectation& expectation,
                             std::vector<Mismatch>& mismatches);

}  // namespace hierax::inputs
