#include "inputs/read_budget.h"

#include "support/text.h"

namespace hierax::inputs {

bool ReadBudget::spend(std::uint64_t bytes, const std::string& path, Refusals& refusals) {
  if (exhausted()) return false;
  spent_ += bytes;
  if (!exhausted()) return true;
  refusals.add(Rule::limit, {path},
               fmt::format("with this file, more than the budget of {} MiB is read in all", input_read_budget >> 20U));
  return false;
}

bool ReadBudget::admit(const std::string& path, Refusals& refusals, const FileSystem& files) {
  const os::FileStamp stamp = files.stamp(path);
  if (!stamp.exists() || stamp.kind == os::FileStamp::Kind::regular) return spend(stamp.size, path, refusals);
  refusals.add(Rule::irregular_file, {path}, "this is not a regular file");
  return false;
}

std::optional<std::string> ReadBudget::read(const std::string& path, Refusals& refusals) {
  if (!admit(path, refusals)) return std::nullopt;
  return disk_files()->read(path, {.file_size = input_read_budget});
}

}  // namespace hierax::inputs
