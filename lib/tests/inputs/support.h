// Helpers that compile a contract from text.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "formats/json_writer.h"
#include "hierax/inputs.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

/// A variable and an output of the same name and type. The variable is on the first line, and `policy` on the third.
inline std::string echoed(std::string_view name, std::string_view type, std::string_view policy = "") {
  return fmt::format("variable \"{}\" {{\n  type = {}\n  {}\n}}\noutput \"{}\" {{\n  type = {}\n  value = var.{}\n}}\n",
                     name, type, policy, name, type, name);
}

/// An output whose value is on its third line.
inline std::string output_block(std::string_view name, std::string_view type, std::string_view value) {
  return fmt::format("output \"{}\" {{\n  type = {}\n  value = {}\n}}\n", name, type, value);
}

/// Compiles the contract at the tree's root, with its vars.yaml or vars.json and its hiera.yaml where it has them.
class Compiled {
 public:
  struct Options {
    std::string prefix;
    Hash facts;
    Surroundings surroundings;
  };

  explicit Compiled(const Tree& tree, const Options& options = {}) : root_(tree.path("")) {
    InputSources sources{.prefix = options.prefix};
    for (const char* name : {"vars.yaml", "vars.json"}) {
      if (os::stamp_of(tree.path(name)).exists()) sources.vars_file = tree.path(name);
    }
    if (os::stamp_of(tree.path("hiera.yaml")).exists()) {
      sources.hierarchy = {.hiera_config = tree.path("hiera.yaml"), .surroundings = options.surroundings};
    }
    result =
        InputCompiler(Contract(tree.root()), sources).compile(Scope({.facts = options.facts, .strict = Strict::error}));
  }

  /// Each as "file:line rule".
  std::vector<std::string> refusals() const {
    std::vector<std::string> all;
    all.reserve(result.refusals.size());
    for (const Refusal& refusal : result.refusals)
      all.push_back(fmt::format("{} {}", place(refusal.position), to_string(refusal.rule)));
    return all;
  }

  /// The full text of the refusals and warnings.
  std::string messages() const {
    std::string text;
    for (const Refusal& refusal : result.refusals) text += refusal.to_string() + '\n';
    for (const Warning& warning : result.warnings) text += warning.message + '\n';
    return replace_all(text, root_, "");
  }

  /// An output's value as JSON, or else why there is none.
  std::string json(const std::string& output) const {
    return result.bundle ? formats::to_json(result.bundle->outputs.at(output).value) : messages();
  }

  /// The names of the sensitive outputs, or else why there are none.
  std::vector<std::string> sensitive_outputs() const {
    if (!result.bundle) return {messages()};
    std::vector<std::string> names;
    for (const auto& [name, output] : result.bundle->outputs) {
      if (output.sensitive) names.push_back(name);
    }
    return names;
  }

  std::string place(const Position& position) const { return replace_all(position.to_string(), root_, ""); }

  Compilation result;

 private:
  std::string root_;
};

inline Compiled compile_text(const std::string& hcl) {
  return Compiled(Tree{{"main.hcl", hcl}});
}

/// The variable `x` of a type, given a vars file.
inline Compiled compile_input(std::string_view type, const std::string& data, const std::string& file = "vars.yaml") {
  return Compiled(Tree{{"main.hcl", echoed("x", type)}, {file, data}});
}

/// A hiera.yaml with the files of data/, highest first. A name with "sops" or "eyaml" in it gets that backend.
inline std::string hierarchy_of(const std::vector<std::string>& files) {
  std::string config = "version: 5\nhierarchy:\n";
  for (const std::string& file : files) {
    const std::string_view backend = file.find("sops") != std::string::npos    ? "data_hash: sops_data"
                                     : file.find("eyaml") != std::string::npos ? "lookup_key: eyaml_lookup_key"
                                     : file.ends_with(".json")                 ? "data_hash: json_data"
                                     : file.ends_with(".conf")                 ? "data_hash: hocon_data"
                                                                               : "data_hash: yaml_data";
    config += fmt::format("  - {{name: \"{}\", path: \"{}\", {}}}\n", file, file, backend);
  }
  return config;
}

/// A table's row: some text, and what it should give.
using Row = std::pair<std::string, std::string>;

}  // namespace hierax::test
