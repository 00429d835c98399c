#include "inputs/language/references.h"

#include <span>

#include "support/text.h"

namespace hierax::inputs {
namespace {

Reference reference_from(const hcl::Expression& root, std::span<const hcl::Expression> steps) {
  Reference reference{.root = root.value.as_string(), .line = root.line};
  for (const hcl::Expression& step : steps) {
    if (!step.is_string_literal() || reference.names.size() == 2) break;
    reference.names.push_back(step.value.as_string());
  }
  return reference;
}

}  // namespace

std::vector<Reference> references_in(const hcl::Expression& expression, const std::string& path, Refusals& refusals) {
  using Kind = hcl::Expression::Kind;
  std::vector<Reference> references;
  for (std::vector<const hcl::Expression*> pending{&expression}; !pending.empty();) {
    const hcl::Expression& next = *pending.back();
    pending.pop_back();
    std::span<const hcl::Expression> operands = next.operands;
    if (next.kind == Kind::call) {
      refusals.add(Rule::unsupported, {path, next.line},
                   fmt::format("a function call ({}) is not supported", quote(next.value.as_string())));
    } else if (next.kind == Kind::name) {
      references.push_back(reference_from(next, {}));
    } else if (next.kind == Kind::traversal && operands.front().kind == Kind::name) {
      references.push_back(reference_from(operands.front(), operands.subspan(1)));
      operands = operands.subspan(1);
    }
    for (const hcl::Expression& operand : operands) pending.push_back(&operand);
  }
  return references;
}

}  // namespace hierax::inputs
