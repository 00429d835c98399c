#include "fleet/answers/contributors.h"

#include <unordered_map>

#include "support/stack.h"

namespace hierax::fleet {
namespace {

/// What one source has at some place in the merged value.
struct Contribution {
  const Source* source;
  const Value* value;
};

void find_sole(const Value& merged, const std::vector<Contribution>& contributions, std::set<std::string>& files) {
  check_stack_room();
  if (contributions.size() == 1) files.insert(contributions.front().source->position.path);
  if (contributions.size() <= 1) return;

  std::unordered_map<Value, std::vector<Contribution>> by_part;
  for (const auto& [source, value] : contributions) {
    // A unique merge takes a scalar as an element, so values of mixed kinds prove nothing.
    if (value->kind() != merged.kind()) return;
    if (value->is_hash()) {
      for (const auto& [key, member] : value->as_hash()) by_part[key].push_back({source, &member});
    } else if (value->is_array()) {
      if (value->depth() > 1) return;  // nested arrays may be flattened, and hashes merged by position
      for (const Value& element : value->as_array()) by_part[element].push_back({source, &element});
    }
  }
  if (merged.is_hash()) {
    for (const auto& [key, member] : merged.as_hash()) find_sole(member, by_part[key], files);
  } else if (merged.is_array()) {
    for (const Value& element : merged.as_array()) find_sole(element, by_part[element], files);
  }
}

}  // namespace

std::set<std::string> sole_contributors(const Value& merged, const std::vector<Source>& sources) {
  std::vector<Contribution> contributions;
  for (const Source& source : sources) {
    if (!source.interpolated) contributions.push_back({&source, &source.value});
  }
  std::set<std::string> files;
  // With one source, the lookup may have stopped before another that has the same.
  if (contributions.size() > 1) find_sole(merged, contributions, files);
  return files;
}

}  // namespace hierax::fleet
