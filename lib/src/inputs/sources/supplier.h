// Gives each variable its value from the vars file, the hierarchy or its default.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hierax/inputs.h"
#include "inputs/language/program.h"
#include "inputs/sources/audited_site.h"
#include "inputs/sources/strict_data.h"

namespace hierax::inputs {

struct SuppliedInputs {
  /// The root module's variables by name, conformed, less those that were refused.
  std::map<std::string, Value> values;
  std::vector<InputProvenance> provenance;
  std::vector<Warning> warnings;
};

/// The sources of the root module's variables. Threads may share one.
class Supplier {
 public:
  /// `program` must outlive it.
  Supplier(const Program& program, InputSources sources);

  SuppliedInputs supply(const Scope& scope, Refusals& refusals) const;

 private:
  class Run;

  void read_vars_file();

  const Program& program_;
  std::vector<const Declaration*> variables_;
  /// With its "::", or empty.
  std::string prefix_;
  std::unique_ptr<AuditedSite> site_;
  std::optional<std::string> vars_path_;
  StrictData vars_;
  /// What remains of the budget after the contract and the vars file, and the refusals from reading that file.
  ReadBudget budget_;
  Refusals reading_;
};

}  // namespace hierax::inputs
