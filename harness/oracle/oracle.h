// Asks real Puppet, through the driver or as a plain command.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "exchange/implementation.h"
#include "exchange/protocol.h"
#include "oracle/installation.h"

namespace hierax::harness {

struct OracleOptions {
  /// The installation to use.
  std::string name{reference_oracle};
  /// A Puppet that the user has, in place of the installation.
  std::optional<std::string> command;
  /// One plain `puppet lookup` for each question that is a command line.
  bool cold = false;
  /// Asks all questions in one process, as a Ruby without `fork` must.
  bool no_fork = false;
  std::chrono::seconds timeout{120};
};

/// Real Puppet.
///
///     Workspace workspace;
///     Oracle oracle({}, workspace);
///     ask_all(items, workspace, [&] { return oracle.implementation(); }, 0, on_answer);
class Oracle {
 public:
  /// Throws IoError if there is no Puppet.
  Oracle(OracleOptions options, Workspace& workspace);

  /// Whether Puppet sees nothing of this machine but a scenario's tree.
  bool is_sandboxed() const { return installation_.has_value(); }
  /// Such as "8.10.0".
  std::string puppet_version();
  /// Of Puppet and, unless it is run cold, of Ruby and the gems that shape answers.
  Hash versions();

  /// Any thread may call these.
  std::unique_ptr<Implementation> implementation();
  std::unique_ptr<Server> driver();

  /// The request for the driver, with the flags that keep Puppet out of the machine's own folders and settings.
  Request request(const Question& question, const std::string& state_folder) const;

 private:
  class PuppetImplementation;

  os::Command command(const std::vector<std::string>& words, const std::string& working_directory,
                      const Variables& variables) const;

  OracleOptions options_;
  Workspace& workspace_;
  std::optional<Installation> installation_;
  std::vector<std::string> puppet_;
  /// The installation's.
  std::vector<std::string> ruby_;
  std::string modules_;
  std::mutex mutex_;
  /// The driver that was started to ask for the versions. The next call of driver() takes it over.
  std::unique_ptr<Server> started_;
};

/// The answer in one of the driver's responses.
Answer answer_from_driver(const Value& response, const ScenarioQuery& query);

}  // namespace hierax::harness
