// Bounds the bytes that are read to compile a contract for one node.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "inputs/refusals.h"
#include "support/file_system/file_system.h"

namespace hierax::inputs {

/// What is left of `input_read_budget`.
class ReadBudget {
 public:
  /// False if the bytes do not fit. The file that goes past the budget is refused, and those after it are not.
  bool spend(std::uint64_t bytes, const std::string& path, Refusals& refusals);
  /// As spend, for a file's size. A file that is not regular is refused too.
  bool admit(const std::string& path, Refusals& refusals, const FileSystem& files = *disk_files());
  /// The bytes of a file that is admitted. Throws IoError.
  std::optional<std::string> read(const std::string& path, Refusals& refusals);

  bool exhausted() const { return spent_ > input_read_budget; }

 private:
  std::uint64_t spent_ = 0;
};

}  // namespace hierax::inputs
