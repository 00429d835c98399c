// Turns a stack overflow into an error.
#pragma once

namespace hierax {

/// Throws LimitError when the calling thread's stack is nearly used up. Call it in each function whose recursion
/// input controls: limits are adjustable and multiply, and an embedder's threads may have small stacks.
/// On a stack whose end the system does not know, such as a fiber's, it never throws.
void check_stack_room();

}  // namespace hierax
