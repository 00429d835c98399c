// Finds what typed inputs refuse in YAML and JSON, such as duplicate keys and custom tags.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "hierax/value.h"
#include "inputs/refusals.h"

namespace hierax::inputs {

/// A refusal that is found before it is known what in the file is sensitive.
struct DataFault {
  Rule rule;
  int line;
  std::string message;
  /// The key or tag in question, which may be part of a secret. Empty if the message says all.
  std::string detail;
  /// The top-level key that it lies under, where the reader can tell.
  std::optional<std::string> owner;
  int column = 0;
};

struct StrictData {
  /// The top-level mapping. Absent if a fault ended the reading, or if the file is empty.
  std::optional<Value> mapping;
  std::vector<DataFault> faults;
  /// The text has no document, or a null one. Whether that is a fault depends on the file's role.
  bool empty = false;
};

enum class DataFormat { yaml, json };

/// Reads YAML, typing its scalars as Hiera does, or RFC 8259's JSON. It goes on past what it can, to find every fault.
/// Keys below the top level and numbers are left for `conform` to judge. A byte-order mark is skipped.
StrictData read_strictly(std::string_view bytes, DataFormat format, const Limits& limits);

}  // namespace hierax::inputs
