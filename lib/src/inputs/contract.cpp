#include "hierax/inputs.h"
#include "inputs/language/assemble.h"
#include "inputs/language/graph.h"
#include "inputs/language/program.h"
#include "inputs/sources/supplier.h"

namespace hierax {

std::string_view to_string(InputProvenance::Origin::Kind kind) {
  switch (kind) {
    case InputProvenance::Origin::Kind::vars_file: return "vars-file";
    case InputProvenance::Origin::Kind::hierarchy: return "hierarchy";
    case InputProvenance::Origin::Kind::interpolation: return "interpolation";
    default: return "default";
  }
}

Contract::Contract(const std::string& folder, const Limits& limits) : program_(inputs::load_program(folder, limits)) {}

const std::vector<Refusal>& Contract::refusals() const {
  return program_->refusals;
}

std::string Contract::graph() const {
  return inputs::to_dot(program_->vertices);
}

InputCompiler::InputCompiler(Contract contract, InputSources sources)
    : contract_(std::move(contract)),
      supplier_(std::make_shared<const inputs::Supplier>(*contract_.program_, std::move(sources))) {}

Compilation InputCompiler::compile(const Scope& scope) const {
  inputs::Refusals refusals;
  refusals.add_all(contract_.refusals());
  inputs::SuppliedInputs supplied = supplier_->supply(scope, refusals);
  Bundle bundle = inputs::assemble(*contract_.program_, supplied.values, *scope.find("facts"), refusals);

  Compilation compilation{refusals.sorted(), std::move(supplied.warnings), std::move(supplied.provenance)};
  if (refusals.empty()) compilation.bundle = std::move(bundle);
  return compilation;
}

}  // namespace hierax
