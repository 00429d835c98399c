#include "support/stack.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "hierax/error.h"
#include "support/os/platform.h"

namespace hierax {
namespace {

// Asking for the main thread's bounds is slow, so calls this close to the first one go without.
constexpr std::uintptr_t unchecked_distance = 48U << 10U;
// Left for unwinding, and for library code below the last check.
constexpr std::uintptr_t largest_reserve = 512U << 10U;

/// The `size` addresses from `start` on. It may wrap around the end of memory.
struct AddressRange {
  std::uintptr_t start = 0;
  std::uintptr_t size = 0;

  bool contains(std::uintptr_t address) const { return address - start < size; }
};

/// Every address but the reserve at the end of this thread's stack. A fiber's stack lies elsewhere, so it is safe.
AddressRange safe_addresses() {
  const std::optional<os::StackBounds> stack = os::stack_bounds();
  if (!stack) return {0, UINTPTR_MAX};
  const auto reserve = std::min<std::uintptr_t>(largest_reserve, stack->size / 4);
  return {stack->bottom + reserve, UINTPTR_MAX - reserve};
}

}  // namespace

void check_stack_room() {
  thread_local AddressRange safe;
  thread_local bool knows_bounds = false;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (safe.contains(here)) return;
  if (safe.size == 0) {
    safe = {here - unchecked_distance, 2 * unchecked_distance};
  } else if (!knows_bounds) {
    safe = safe_addresses();
    knows_bounds = true;
  }
  if (!safe.contains(here)) throw LimitError("nested too deeply for this thread's stack");
}

}  // namespace hierax
