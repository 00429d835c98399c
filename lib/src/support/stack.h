#pragma once

namespace hierax {

/// Throws LimitError when the calling thread's stack is nearly used up. Call it in each function whose recursion
/// input controls: limits are adjustable and multiply, and an embedder's threads may have small stacks.
void check_stack_room();

}  // namespace hierax
