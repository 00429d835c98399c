#include "support/stack.h"

#include <gtest/gtest.h>
#include <ucontext.h>

#include <thread>
#include <vector>

#include "hierax/error.h"

namespace hierax {
namespace {

int descend(int levels) {
  check_stack_room();
  return levels == 0 ? 0 : descend(levels - 1) + 1;
}

int levels_on_fiber = 0;

void run_on_fiber() {
  std::vector<char> stack(1U << 20U);
  ucontext_t caller{};
  ucontext_t fiber{};
  ::getcontext(&fiber);
  fiber.uc_stack = {.ss_sp = stack.data(), .ss_size = stack.size()};
  fiber.uc_link = &caller;
  const auto work = [] {
    try {
      levels_on_fiber = descend(2000);
    } catch (const LimitError&) {
      levels_on_fiber = -1;
    }
  };
  ::makecontext(&fiber, work, 0);
  ::swapcontext(&caller, &fiber);
}

TEST(StackGuard, AcceptsAFibersStack) {
  descend(1);
  run_on_fiber();
  EXPECT_EQ(levels_on_fiber, 2000);
}

TEST(StackGuard, StillGuardsAThreadThatStartedOnAFiber) {
  std::thread([] {
    run_on_fiber();
    EXPECT_EQ(levels_on_fiber, 2000);
    EXPECT_THROW(descend(INT32_MAX), LimitError);
  }).join();
}

}  // namespace
}  // namespace hierax
