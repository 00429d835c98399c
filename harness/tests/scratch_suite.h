// A temporary suite, for tests that run hierax-conform.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.h"
#include "support/os/process.h"
#include "tests/fixtures/tree.h"

namespace hierax::harness {

/// A suite in a temporary folder whose name has a space and an accent, and the real hierax-conform to run in it.
class ScratchSuite {
 public:
  ScratchSuite();

  std::string path(std::string_view name = "") const;
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  /// Replaces text in a file, which must hold it.
  void edit(std::string_view name, std::string_view from, std::string_view to) const;
  /// A shell script, as a command for `--subject` or `--puppet`.
  std::string script(std::string_view name, std::string_view body) const;

  /// `body` is a scenario without its `format` and `about`.
  void add_scenario(const std::string& name, std::string_view body) const;
  /// A fresh golden, as if Puppet had given these answers: JSON by query name.
  void add_golden(const std::string& name, const std::map<std::string, std::string>& answers) const;
  /// Copies a scenario and its golden from the project's own suite.
  void borrow(const std::string& name) const;

  os::Command command(const std::vector<std::string>& arguments) const;
  os::ProcessResult run(const std::vector<std::string>& arguments) const;
  /// Runs shell commands in the suite's folder, with the two programs in PATH, and stops at the first that fails.
  os::ProcessResult run_shell(const std::string& commands) const;
  /// The verdict of each result of `replay`, by id. Also checks that the exit status is what they call for.
  std::map<std::string, std::string> verdicts(std::vector<std::string> arguments = {}) const;

 private:
  test::Tree tree_;
};

/// Adds area/basic, whose queries hash, one, absent and broken all pass.
void add_basic_scenario(const ScratchSuite& suite);

/// Adds a control repository with the nodes a, b and c, and the scenario "site" for all of their keys.
void add_site(const ScratchSuite& suite);

/// Whether real Puppet is installed. A test that needs it is skipped without it.
bool has_oracle();

/// A scenario from a `body` as ScratchSuite::add_scenario takes it.
Scenario scenario_from(std::string_view body);

}  // namespace hierax::harness
