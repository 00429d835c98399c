// Lists what an expression refers to, without evaluating it.
#pragma once

#include <string>
#include <vector>

#include "inputs/hcl/syntax.h"
#include "inputs/refusals.h"

namespace hierax::inputs {

/// The start of a traversal: `module.web.url[0]` has the root "module" and the names "web" and "url".
struct Reference {
  std::string root;
  /// The first two steps at most, as far as they are written out.
  std::vector<std::string> names;
  int line = 0;
};

/// The references in an expression that is a value, not a type. Refuses the function calls in it.
std::vector<Reference> references_in(const hcl::Expression& expression, const std::string& path, Refusals& refusals);

}  // namespace hierax::inputs
