// Values that the evaluator does not know, or knows only in part. Each is a scalar with the mark Value::unknown, so an
// array or hash that holds one still has a known size and known keys.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "hierax/value.h"
#include "manifests/key_pattern.h"

namespace hierax::manifests {

/// An answer that can be unknown.
using Truth = std::optional<bool>;

/// A ciphertext stands for a value that only the server has.
inline bool has_unknown(const Value& value) {
  return value.has_mark(Value::unknown | Value::encrypted);
}
inline bool is_unknown(const Value& value) {
  return has_unknown(value) && !value.is_array() && !value.is_hash();
}

Value unknown();
/// A string that fits the pattern.
Value text_like(KeyPattern pattern);
/// A hash that has at least these entries, and so has each hash in it. Any other value is returned as it is.
Value with_more_entries(const Value& value);
/// What is known of a value that is one of the two.
Value one_of(const Value& first, const Value& second);
Value from_truth(Truth truth);

/// The values that an unknown can be, or none if they are not known.
std::span<const Value> options_of(const Value& value);
/// The pattern of an unknown that is known to be a string, or null.
const KeyPattern* pattern_of(const Value& value);
/// The known entries of a value from with_more_entries, or null.
const Hash* known_entries(const Value& value);

Truth truth_of(const Value& value);
Truth is_undefined(const Value& value);
/// Whether the evaluator knows just the same of both.
bool same_knowledge(const Value& first, const Value& second);

/// A value from Hiera or from the node, with each hash or array made unknown whose keys or size could be others.
Value imported(const Value& value);
/// The value of a variable for others, in which each unknown is a marked string such as "<unknown $role>".
Value exported(const Value& value, std::string_view variable);

/// The result, marked as secret if one of its inputs is.
Value keeping_secrets(const Value& result, std::span<const Value> inputs);

}  // namespace hierax::manifests
