#include "inputs/language/evaluator.h"

#include <span>

#include "inputs/hcl/expression_parser.h"
#include "inputs/language/values.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

using hcl::Expression;

/// Thrown to abandon an expression whose fault has already been refused.
struct Abandoned {};

/// The line of the innermost part of a written collection that a mismatch lies in.
int line_along(const Expression& expression, const Array& trail) {
  const Expression* part = &expression;
  for (const Value& step : trail) {
    const Expression* inner = nullptr;
    if (part->kind == Expression::Kind::tuple) inner = &part->operands[static_cast<std::size_t>(step.as_integer())];
    for (std::size_t key = 0; part->kind == Expression::Kind::object && key < part->operands.size(); key += 2) {
      if (part->operands[key].is_string_literal() && part->operands[key].value == step)
        inner = &part->operands[key + 1];
    }
    if (inner == nullptr) break;
    part = inner;
  }
  return part->line;
}

std::string interpolated_text(const Value& value, int line) {
  if (const auto* quoted = rich_cast<QuotedScalar>(value)) return quoted->to_string();
  if (value.is_string() || value.is_integer() || value.is_boolean()) return scalar_text(value);
  if (value.is_number()) throw Refused{Rule::bad_number, line, "a template takes only whole numbers of 64 bits"};
  throw Refused{value.is_undef() ? Rule::null_value : Rule::wrong_type, line,
                fmt::format("a template takes a string, number or bool, not {}", describe(value))};
}

std::string key_text(const Value& key, int line) {
  if (key.is_string() || key.is_integer() || key.is_boolean() || rich_cast<QuotedScalar>(key) != nullptr) {
    return interpolated_text(key, line);
  }
  throw Refused{Rule::non_string_key, line, fmt::format("a key must be a string, not {}", describe(key))};
}

/// A step as a message may show it: what is computed could be a secret.
std::string shown_step(const Expression& step) {
  if (step.is_string_literal()) return quote(step.value.as_string());
  return step.kind == Expression::Kind::literal && step.value.is_integer() ? scalar_text(step.value) : "with this key";
}

Evaluated element_of(const Array& elements, const InputType* type, const Value& key, const Expression& step) {
  if (type != nullptr && type->kind == InputType::Kind::set) {
    throw Refused{Rule::wrong_type, step.line, "a set has no order, so it cannot be indexed"};
  }
  const auto* quoted = rich_cast<QuotedScalar>(key);
  const Value& number = quoted != nullptr ? quoted->scalar : key;
  if (!number.is_integer()) {
    throw Refused{Rule::wrong_type, step.line,
                  fmt::format("a list is indexed by a whole number, not by {}", describe(key))};
  }
  const auto position = static_cast<std::size_t>(number.as_integer());
  if (position >= elements.size()) {
    throw Refused{Rule::unknown_reference, step.line, fmt::format("the list has no element {}", shown_step(step))};
  }
  if (type == nullptr) return {elements[position]};
  return {elements[position], &type->parts[type->kind == InputType::Kind::tuple ? position : 0]};
}

std::string attribute_name(const Value& key, const Expression& step) {
  if (key.is_string() || rich_cast<QuotedScalar>(key) != nullptr) return interpolated_text(key, step.line);
  throw Refused{Rule::wrong_type, step.line,
                fmt::format("an attribute is named by a string, not by {}", describe(key))};
}

Evaluated member_of(const Hash& members, const InputType* type, const Value& key, const Expression& step,
                    std::string_view absence) {
  const std::string name = attribute_name(key, step);
  const Value* member = members.find(name);
  if (member == nullptr)
    throw Refused{Rule::unknown_reference, step.line, fmt::format("{} {}", absence, shown_step(step))};
  if (type == nullptr) return {*member};
  return {*member, &type->parts[type->find_member(name).value_or(0)]};
}

}  // namespace

Evaluator::Evaluator(Lookup lookup, Value facts, const Limits& limits, Refusals& refusals)
    : lookup_(std::move(lookup)), facts_(std::move(facts)), limits_(limits), refusals_(refusals) {}

std::optional<Evaluated> Evaluator::evaluate(const Expression& expression, const Setting& setting) {
  setting_ = &setting;
  std::optional<Evaluated> result;
  attempt([&] {
    Evaluated computed = compute(expression);
    hcl::check_nesting(computed.value.depth(), limits_, expression.line);
    charge(computed.value.expanded_size(), expression.line);
    result = std::move(computed);
  });
  return result;
}

std::optional<Value> Evaluator::evaluate_as(const Expression& expression, const Setting& setting, const InputType& type,
                                            const Expectation& expectation) {
  const std::optional<Evaluated> evaluated = evaluate(expression, setting);
  if (!evaluated) return std::nullopt;
  std::vector<Mismatch> mismatches;
  std::optional<Value> result = conform(evaluated->value, type, expectation, mismatches);
  for (Mismatch& mismatch : mismatches) {
    refusals_.add(mismatch.rule, {setting.path, line_along(expression, mismatch.trail)}, std::move(mismatch.message));
  }
  return result;
}

bool Evaluator::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Refused& refused) {
    refusals_.add(setting_->path, refused);
    return false;
  } catch (const Abandoned&) {
    return false;
  }
}

void Evaluator::charge(std::uint64_t size, int line) {
  if (charged_ > largest_evaluation) throw Abandoned{};
  charged_ += std::min(size, largest_value);
  if (size > largest_value) {
    throw Refused{Rule::limit, line, fmt::format("this value is larger than {} MiB", largest_value >> 20U)};
  }
  if (charged_ > largest_evaluation) {
    throw Refused{Rule::limit, line, fmt::format("the contract computes more than {} MiB", largest_evaluation >> 20U)};
  }
}

Evaluated Evaluator::compute(const Expression& expression) {
  check_stack_room();
  switch (expression.kind) {
    case Expression::Kind::literal: return {expression.value};
    case Expression::Kind::text: return {text(expression)};
    case Expression::Kind::tuple: return {tuple(expression)};
    case Expression::Kind::object: return {object(expression)};
    case Expression::Kind::traversal: return traverse(expression);
    case Expression::Kind::name:
      if (expression.value.as_string() == "facts") return {facts_};
      [[fallthrough]];
    default: throw Abandoned{};
  }
}

Value Evaluator::text(const Expression& expression) {
  if (expression.operands.size() == 1) {
    Value lone = compute(expression.operands.front()).value;
    const Value& plain = unmarked(lone);
    if (!plain.is_integer() && !plain.is_boolean()) return lone;
    return marked_if(lone.is_sensitive(), make_rich<QuotedScalar>(plain));
  }
  std::string joined;
  bool sensitive = false;
  for (const Expression& part : expression.operands) {
    const Value value = compute(part).value;
    sensitive = sensitive || value.is_sensitive();
    joined += interpolated_text(unmarked(value), part.line);
    if (joined.size() > largest_value) break;
  }
  charge(joined.size(), expression.line);
  return marked_if(sensitive, std::move(joined));
}

Value Evaluator::tuple(const Expression& expression) {
  Array elements;
  for (const Expression& element : expression.operands) attempt([&] { elements.push_back(compute(element).value); });
  if (elements.size() < expression.operands.size()) throw Abandoned{};
  return elements;
}

Value Evaluator::object(const Expression& expression) {
  Hash members;
  bool sensitive = false;
  bool whole = true;
  for (std::size_t position = 0; position < expression.operands.size(); position += 2) {
    const Expression& key = expression.operands[position];
    whole &= attempt([&] {
      const Value name = compute(key).value;
      sensitive = sensitive || name.is_sensitive();
      if (members.set(key_text(unmarked(name), key.line), compute(expression.operands[position + 1]).value)) return;
      const bool shown = key.is_string_literal() && !setting_->sensitive;
      throw Refused{Rule::duplicate_key, key.line, fmt::format("duplicate key{}", shown ? ' ' + shown_step(key) : "")};
    });
  }
  if (!whole) throw Abandoned{};
  return marked_if(sensitive, std::move(members));
}

Evaluated Evaluator::traverse(const Expression& expression) {
  const Expression& base = expression.operands.front();
  const bool is_reference = base.kind == Expression::Kind::name && base.value.as_string() != "facts";
  Evaluated result = is_reference ? reference(base.value.as_string(), expression.operands[1]) : compute(base);
  std::span steps = std::span(expression.operands).subspan(is_reference ? 2 : 1);
  if (is_reference && base.value.as_string() == "module" && !steps.empty() && steps.front().is_string_literal()) {
    // An output whose name is written literally was already checked when the contract was loaded.
    result = at(fmt::format("{}.output.{}", result.value.as_rich().to_string(), steps.front().value.as_string()));
    steps = steps.subspan(1);
  }
  for (const Expression& step : steps) result = index(result, step);
  return result;
}

const Evaluated& Evaluator::at(const std::string& address) const {
  const Evaluated* found = lookup_(address);
  if (found == nullptr) throw Abandoned{};
  return *found;
}

Evaluated Evaluator::reference(const std::string& root, const Expression& name) {
  if (!name.is_string_literal() || !hcl::is_identifier(name.value.as_string()) || root == "output") throw Abandoned{};
  std::string address = fmt::format("{}{}.{}", setting_->module, root, name.value.as_string());
  if (root == "module") return {make_rich<WholeModule>(std::move(address))};
  const Evaluated& target = at(address);
  if (root == "var" || root == "local") return target;
  return {make_rich<ResourceHandle>(root, std::move(address))};
}

Evaluated Evaluator::index(const Evaluated& container, const Expression& step) {
  const Value marked_key = compute(step).value;
  const Value& key = unmarked(marked_key);
  const Value& value = unmarked(container.value);
  Evaluated result;
  if (value.is_array()) {
    result = element_of(value.as_array(), container.type, key, step);
  } else if (value.is_hash()) {
    const std::string_view absence = !value.shares_storage_with(facts_) ? "the object or map has no attribute"
                                     : value.as_hash().empty()          ? "no facts were given, so there is no fact"
                                                                        : "the node has no fact";
    result = member_of(value.as_hash(), container.type, key, step, absence);
  } else if (const ResourceHandle* handle = ResourceHandle::from(value)) {
    const std::string owner = container.value.is_sensitive() ? "the resource" : handle->address();
    result =
        member_of(at(handle->address()).value.as_hash(), nullptr, key, step, fmt::format("{} has no argument", owner));
  } else if (const auto* module = rich_cast<WholeModule>(value)) {
    result = output_of(*module, attribute_name(key, step), step);
  } else {
    throw Refused{value.is_undef() ? Rule::null_value : Rule::wrong_type, step.line,
                  fmt::format("{} has no attribute or element {}", describe(value), shown_step(step))};
  }
  result.value = marked_if(container.value.is_sensitive() || marked_key.is_sensitive(), std::move(result.value));
  return result;
}

Evaluated Evaluator::output_of(const WholeModule& module, const std::string& name, const Expression& step) {
  if (const Evaluated* output = lookup_(fmt::format("{}.output.{}", module.address, name))) return *output;
  // A module has a value only if all its outputs do. So an output that is missing then does not exist at all.
  at(module.address);
  throw Refused{Rule::unknown_reference, step.line,
                fmt::format("{} has no output {}", module.address, shown_step(step))};
}

}  // namespace hierax::inputs
