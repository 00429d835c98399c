// Reads the variables, locals, outputs, resources and modules that a contract's files declare.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hierax/limits.h"
#include "inputs/hcl/parser.h"
#include "inputs/language/input_type.h"
#include "inputs/refusals.h"

namespace hierax::inputs {

/// A block, or one entry of a `locals` block. A member that is needed and not set has been refused.
struct Declaration {
  enum class Kind { variable, local, output, resource, module };

  Kind kind = Kind::local;
  /// What a reference to it starts with: "var", "local", "output", "module" or the resource's kind.
  std::string root;
  std::string name;
  Position position;
  /// False if the parser skipped a part of it, which may be why something seems absent.
  bool complete = true;

  // Variables and outputs.
  std::optional<InputType> type;
  bool sensitive = false;
  std::string description;

  // Variables.
  bool nullable = true;
  /// 0 for a required variable.
  int default_line = 0;
  std::optional<Value> default_value;

  // Locals and outputs.
  std::optional<hcl::Expression> value;

  // Resources and modules.
  std::vector<hcl::Attribute> arguments;
  std::optional<hcl::Expression> depends_on;

  // Modules.
  std::optional<std::string> source;
  int source_line = 0;

  bool is_required() const { return default_line == 0 && complete; }
};

/// What the files of one folder declare.
struct Module {
  std::string folder;
  /// By root and name, as in "var.port".
  std::map<std::string, Declaration> declarations;
  /// False if the parser skipped something that may have been a declaration.
  bool complete = true;
  std::uint64_t bytes = 0;

  const Declaration* find(std::string_view root, std::string_view name) const;
  /// "; did you mean ...?" among the names under `root`, or "".
  std::string suggest(std::string_view root, std::string_view name) const;
};

/// Adds what one file declares to its module.
void declare(hcl::ParsedFile file, const std::string& path, const Limits& limits, Module& module, Refusals& refusals);

}  // namespace hierax::inputs
