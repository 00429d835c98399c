// The fuzzer's source of right answers: real Puppet, or a stand-in in tests.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "fuzz/case.h"
#include "oracle/oracle.h"

namespace hierax::harness {

/// The implementation that is right by definition. Its `ask` starts from a clean state.
class Reference : public Implementation {
 public:
  /// Answers each lookup of a case whose `scenario` is at `root`. This is fast, and may be wrong, as one lookup can
  /// leave traces that change the next.
  virtual std::vector<Answer> ask_in_bulk(const FuzzCase& asked, const Scenario& scenario, const std::string& root) = 0;
};

/// One warm Puppet for bulk, and another that forks for each `ask`.
std::unique_ptr<Reference> puppet_reference(Oracle& oracle, Workspace& workspace);

}  // namespace hierax::harness
