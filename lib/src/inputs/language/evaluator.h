// Computes the value of one expression of a contract.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "hierax/limits.h"
#include "inputs/hcl/syntax.h"
#include "inputs/language/conform.h"
#include "inputs/language/values.h"

namespace hierax::inputs {

/// Values plus bytes of text, in one value and in all that one compilation computes.
inline constexpr std::uint64_t largest_value = 32U << 20U;
inline constexpr std::uint64_t largest_evaluation = 256U << 20U;

struct Evaluated {
  Value value;
  /// The declared type that it was read through, if any. It tells a set from a list.
  const InputType* type = nullptr;
};

/// Where an expression is written.
struct Setting {
  std::string path;
  /// The prefix of its module's addresses, such as "module.web.". Empty for the root.
  std::string module;
  /// Whether the expression itself is a secret, so that messages leave its keys out.
  bool sensitive = false;
};

/// Computes expressions. Each call gives nullopt for one that has no value, and adds the reasons to `refusals`,
/// except those that are known without evaluating: a function call, an undeclared name, a fault in what it refers to.
class Evaluator {
 public:
  /// The value at an address, or null if there is none. A resource's is the hash of its arguments.
  using Lookup = std::function<const Evaluated*(const std::string& address)>;

  Evaluator(Lookup lookup, Value facts, const Limits& limits, Refusals& refusals);

  std::optional<Evaluated> evaluate(const hcl::Expression& expression, const Setting& setting);
  /// Evaluates, then conforms.
  std::optional<Value> evaluate_as(const hcl::Expression& expression, const Setting& setting, const InputType& type,
                                   const Expectation& expectation);

 private:
  Evaluated compute(const hcl::Expression& expression);
  Value text(const hcl::Expression& expression);
  Value tuple(const hcl::Expression& expression);
  Value object(const hcl::Expression& expression);
  Evaluated traverse(const hcl::Expression& expression);
  Evaluated reference(const std::string& root, const hcl::Expression& name);
  Evaluated index(const Evaluated& container, const hcl::Expression& step);
  Evaluated output_of(const WholeModule& module, const std::string& name, const hcl::Expression& step);
  const Evaluated& at(const std::string& address) const;
  /// False if `action` gave up.
  bool attempt(const std::function<void()>& action);
  void charge(std::uint64_t size, int line);

  Lookup lookup_;
  Value facts_;
  const Limits& limits_;
  Refusals& refusals_;
  const Setting* setting_ = nullptr;
  std::uint64_t charged_ = 0;
};

}  // namespace hierax::inputs
