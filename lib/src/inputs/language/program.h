// Loads a contract and its modules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "inputs/language/declarations.h"
#include "inputs/language/evaluator.h"
#include "inputs/read_budget.h"

namespace hierax::inputs {

/// The bytes that a contract would have with every use of a module written out.
inline constexpr std::uint64_t largest_expansion = 16U << 20U;

/// A declaration in one use of its module.
struct Vertex {
  enum class Role {
    input,     ///< a variable of the root module
    argument,  ///< a variable of another
    local,
    output,
    resource,
    module,    ///< uses the outputs, resources and modules in it
    ordering,  ///< a module's `depends_on`, which the resources in it use
  };

  Role role;
  /// Such as "module.web.var.port".
  std::string address;
  const Declaration* declaration;
  /// Null for a variable that has its default, and for resources and modules.
  const hcl::Expression* expression;
  /// Of its expressions. For an argument, that is in the caller.
  Setting setting;
  /// Indexes of the vertices that it refers to.
  std::vector<std::size_t> uses;
  /// The top-level facts that it refers to, such as "facts.os".
  std::vector<std::string> facts;
  /// The resources that its uses lead to, and the vertices at which the ways to resources fork.
  std::vector<std::size_t> ways_to_resources;
};

/// A contract with its modules expanded into one graph. It depends on no data.
struct Program {
  Limits limits;
  /// By the folder's path with links resolved.
  std::map<std::string, Module> modules;
  const Module* root = nullptr;

  std::vector<Vertex> vertices;
  std::unordered_map<std::string, std::size_t> by_address;
  /// Each vertex after those that it uses, cycles apart.
  std::vector<std::size_t> order;

  /// What remains of the budget after reading the contract's own files.
  ReadBudget budget;
  std::vector<Refusal> refusals;
};

/// Throws IoError.
std::shared_ptr<const Program> load_program(const std::string& folder, const Limits& limits);

}  // namespace hierax::inputs
