// Reads deviations.yaml, and writes the manual's page from it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"

namespace hierax::harness {

/// One entry of deviations.yaml.
struct Deviation {
  enum class Status {
    kept,      ///< we differ from Puppet on purpose
    narrowed,  ///< only part of a wider difference remains
    platform,  ///< we equal the oracle, and some other installs of Puppet do not
    closed,    ///< we agree with Puppet, where other resolvers often do not
  };

  std::string slug;
  Status status = Status::kept;
  /// What each side does. These and the rest are Markdown.
  std::string puppet;
  std::string hierax;
  std::string reason;
  /// How to get Puppet's behaviour. Empty if there is no way, or no need.
  std::string workaround;
  /// The oracles of another version, against which we give the reference's answer wherever the two differ.
  std::vector<std::string> oracles;
  Position position;

  bool differs() const { return status == Status::kept || status == Status::narrowed; }
};

const std::string& to_string(Deviation::Status status);

/// None if the file does not exist. Throws ConfigError.
std::vector<Deviation> read_deviations(const std::string& path);

/// The text of docs/deviations.md.
std::string deviations_page(const std::vector<Deviation>& deviations);

}  // namespace hierax::harness
