// Reads JSON into a value.
#pragma once

#include <cstddef>
#include <functional>

#include "formats/source.h"
#include "hierax/value.h"

namespace hierax::formats {

/// The levels of arrays and objects that Ruby reads or writes.
inline constexpr std::size_t deepest_ruby_json = 100;

struct JsonOptions {
  /// RFC 8259 alone: no comments, unknown escapes, lone surrogates or bytes that are not UTF-8. Only
  /// `limits.nesting` then bounds the depth, where Ruby stops at 100.
  bool strict = false;
  /// Called for a key that its object already has, with the line of the earlier one. The later value wins.
  std::function<void(const Value& key, int earlier_line)> on_duplicate_key;
};

/// Reads JSON as Puppet does, through Ruby's json 2.9.1. Every value and key has its line and column.
/// Throws BackendError or LimitError.
Value parse_json(const Source& source, const JsonOptions& options = {});

}  // namespace hierax::formats
