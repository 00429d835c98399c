// Puppet's operators. Each gives an unknown where an operand is one, and also where Puppet would fail.
#pragma once

#include <span>

#include "hierax/type.h"
#include "hierax/value.h"
#include "manifests/key_pattern.h"
#include "manifests/values/unknown.h"
#include "ruby/regex.h"
#include "syntax/token.h"

namespace hierax::manifests {

/// Whether the rest of the library can take the value: it holds no unknown, and none of the evaluator's objects.
bool is_plain(const Value& value);

Truth equals(const Value& left, const Value& right);
Truth is_instance(const Value& value, const Type& type);

/// These three set `captures` to the array of `$0`, `$1` and so on when a regular expression matches.
Truth matches_regex(const Value& text, const ruby::Regex& regex, Value& captures);
/// As an option of a `case` or a selector matches.
Truth matches_option(const Value& value, const Value& pattern, Value& captures);
/// `needle in haystack`
Truth is_in(const Value& needle, const Value& haystack, Value& captures);

/// Arithmetic, and `<`, `<=`, `>` and `>=`.
Value calculate(syntax::Symbol symbol, const Value& left, const Value& right);
/// `collection[keys]`
Value access(const Value& collection, std::span<const Value> keys);
/// What the value gives inside a string.
KeyPattern interpolated(const Value& value);
/// Appends the value, or the elements of an array at any depth.
void flatten_into(Array& elements, const Value& value);

}  // namespace hierax::manifests
