// Gathers the results of `hierax inputs` over its nodes, and prints them as text or JSON.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "hierax/inputs.h"

namespace hierax::cli {

/// What `hierax inputs` found, for one node or a fleet. Nodes that share a refusal are listed under it.
class InputsReport {
 public:
  /// `fleet` is whether nodes are named, and `explain` whether each input's sources are shown.
  InputsReport(bool fleet, bool explain) : fleet_(fleet), explain_(explain) {}

  void add(const std::string& node, Compilation compilation);
  /// For a node that got no verdict.
  void add_error(const std::string& node, const Error& error);

  /// Refusals, errors and warnings go to standard error, and the rest to standard output.
  void print_text() const;
  void print_json() const;
  int exit_status() const;

 private:
  using Nodes = std::vector<std::string>;
  using Note = std::pair<Position, std::string>;

  std::string on_nodes(const Nodes& nodes) const;
  std::string explanation() const;
  std::string summary() const;
  Value record(const Note& note, const Nodes& nodes, Hash fields = {}) const;

  bool fleet_;
  bool explain_;
  std::size_t nodes_ = 0;
  std::size_t valid_nodes_ = 0;
  std::size_t inputs_ = 0;
  /// By place and message, then by rule.
  std::map<std::pair<Note, Refusal::Rule>, Nodes> refusals_;
  std::map<Note, Nodes> errors_;
  std::map<Note, Nodes> warnings_;
  std::vector<std::pair<std::string, std::vector<InputProvenance>>> provenance_;
};

}  // namespace hierax::cli
