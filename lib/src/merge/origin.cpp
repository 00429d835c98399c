#include "merge/origin.h"

#include <algorithm>

#include "support/stack.h"

namespace hierax::merge {

bool is_written_in(const Value& part, const Value& whole) {
  if (part.line() == whole.line() && part.column() == whole.column() && part == whole) return true;
  check_stack_room();
  const auto holds = [&](const Value& member) { return is_written_in(part, member); };
  if (whole.is_array()) return std::ranges::any_of(whole.as_array(), holds);
  return whole.is_hash() && std::ranges::any_of(whole.as_hash(), [&](const Hash::Entry& entry) {
           return holds(entry.key) || holds(entry.value);
         });
}

}  // namespace hierax::merge
