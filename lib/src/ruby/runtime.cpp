#include "hierax/surroundings.h"

#include "hierax/error.h"
#include "support/text.h"

namespace hierax {

std::string_view to_string(Runtime runtime) {
  return runtime == Runtime::jruby ? "jruby" : "mri";
}

Runtime parse_runtime(std::string_view name) {
  for (const Runtime runtime : {Runtime::mri, Runtime::jruby}) {
    if (name == to_string(runtime)) return runtime;
  }
  throw ArgumentError(fmt::format("runtime is mri or jruby, not '{}'", name));
}

}  // namespace hierax
