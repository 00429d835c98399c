#include "support/stack.h"

#include <pthread.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "hierax/error.h"

namespace hierax {
namespace {

// Asking for the main thread's bounds reads /proc/self/maps, so shallow calls go without.
constexpr std::uintptr_t unchecked_depth = 48U << 10U;
// Left for unwinding, and for library code below the last check.
constexpr std::uintptr_t largest_reserve = 512U << 10U;

std::uintptr_t lowest_safe_address() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 1;
  void* bottom = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  return reinterpret_cast<std::uintptr_t>(bottom) + std::min<std::uintptr_t>(largest_reserve, size / 4);
}

}  // namespace

void check_stack_room() {
  thread_local std::uintptr_t floor = 0;
  thread_local bool floor_is_final = false;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (floor == 0) floor = here - unchecked_depth;
  if (here >= floor) return;
  if (!floor_is_final) {
    floor = lowest_safe_address();
    floor_is_final = true;
    if (here >= floor) return;
  }
  throw LimitError("nested too deeply for this thread's stack");
}

}  // namespace hierax
