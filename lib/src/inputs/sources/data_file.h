// Reports a fault in a data file at the place where it was written.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "inputs/language/conform.h"
#include "inputs/sources/strict_data.h"

namespace hierax::inputs {

/// Whether messages may show the keys and tags under a top-level key.
using IsPublic = std::function<bool(const std::string& key)>;

/// Refuses a fault of the file at `path`, naming its key or tag only where that cannot be part of a secret.
void refuse_fault(const DataFault& fault, const StrictData& data, const std::string& path, const IsPublic& is_public,
                  Refusals& refusals);

/// Refuses the top-level keys that are not strings.
void refuse_unnamed_keys(const Hash& entries, const std::string& path, Refusals& refusals);

/// A top-level key's value as one file has it.
struct Written {
  Position position;
  /// Not interpolated, so that its lines are those of this file.
  Value value;
};

/// Where a mismatch in `merged` was written: in the first of `places` that has the longest part of the path to it.
Position locate(const Mismatch& mismatch, const Value& merged, const std::vector<Written>& places);

}  // namespace hierax::inputs
