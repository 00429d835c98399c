// The evaluator's part for reading and assigning variables.
#include <algorithm>
#include <iterator>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/cursor.h"
#include "support/stack.h"

namespace hierax::manifests {
namespace {

// The scope of a name such as "web::port", which is "" for "::role", and the name in it.
std::pair<std::string_view, std::string_view> split_variable(std::string_view name) {
  const std::size_t colons = name.rfind("::");
  std::string_view owner = name.substr(0, colons);
  skip(owner, "::");
  return {owner, name.substr(colons + 2)};
}

}  // namespace

void Sighting::add(const Value& other, bool is_set_for_sure) {
  if (is_certain) return;
  value = is_seen ? one_of(value, other) : other;
  is_seen = true;
  is_certain = is_set_for_sure;
}

void Sighting::search(const Scope& scope, std::string_view name, bool with_locals) {
  if (!name.empty() && is_digit(name.front()) && scope.captures != Value()) {
    const Value index = digits_value(name);
    const bool may_be_unset = is_undefined(scope.captures) != false;
    return add(access(scope.captures, {&index, 1}), !may_be_unset);
  }
  const std::size_t count = with_locals ? scope.bindings.size() : std::min(scope.first_local, scope.bindings.size());
  for (std::size_t index = count; index-- > 0 && !is_certain;) {
    const Binding& binding = scope.bindings[index];
    if (binding.name == name) add(binding.value, binding.is_certain);
    // Nothing can hide these three.
    if (binding.name == unknown_variables && name != "facts" && name != "trusted" && name != "server_facts") {
      add(unknown(), false);
    }
  }
}

const std::optional<Value>& Evaluator::given(std::string_view name) const {
  if (const auto known = given_.find(name); known != given_.end()) return known->second;
  const auto entry = given_.try_emplace(std::string(name)).first;
  if (const auto value = node_.variables.find(name)) {
    const bool is_partial = !node_.has_all_facts && name != "trusted";
    entry->second = is_partial ? with_more_entries(imported(*value)) : imported(*value);
  }
  return entry->second;
}

// Only one of the scopes is real, and we do not know which.
Sighting Evaluator::sight_in(std::span<const Scope* const> scopes, std::string_view name, bool goes_outward) const {
  check_stack_room();
  Sighting all;
  bool is_always_set = !scopes.empty();
  for (const Scope* scope : scopes) {
    spend(1 + scope->bindings.size() / 64);
    Sighting found;
    found.search(*scope, name, true);
    if (!found.is_certain) {
      Sighting next;
      if (!scope->parents.empty()) {
        next = sight_in(scope->parents, name, goes_outward);
      } else if (goes_outward && scope->outer != nullptr) {
        next = sight_in({&scope->outer, 1}, name, true);
      } else if (scope == top_ && given(name)) {
        next.add(*given(name), true);
      }
      if (next.is_seen) found.add(next.value, next.is_certain);
    }
    if (found.is_seen) all.add(found.value, false);
    is_always_set = is_always_set && found.is_certain;
  }
  all.is_certain = is_always_set;
  return all;
}

Sighting Evaluator::sight(std::string_view name) const {
  if (name.find("::") == std::string_view::npos) return sight_in({&scope_, 1}, name, true);
  const auto [owner, leaf] = split_variable(name);
  Sighting found;
  if (owner.empty() || owner == "settings") {
    if (owner.empty()) found.search(*top_, leaf, false);
    if (const auto& value = given(owner.empty() ? leaf : name.substr(name.find('s')))) found.add(*value, true);
  } else if (const ClassState* state = class_state(canonical_name(owner))) {
    found = sight_in(state->scopes, leaf, false);
    found.is_certain = found.is_certain && state->is_certain;
  } else if (context_ != nullptr) {
    // A backend sees the classes of the compile that calls it.
    if (const auto& value = given(name.substr(name.starts_with("::") ? 2 : 0))) found.add(*value, true);
  }
  return found;
}

// For a variable that we have not seen.
bool Evaluator::is_unset_for_sure(std::string_view name) const {
  if (has_unseen_variables_) return false;
  const std::string_view owner = name.find("::") == std::string_view::npos ? "" : split_variable(name).first;
  if (owner.empty() || owner == "settings") return owner.empty();
  const ClassState* state = class_state(canonical_name(owner));
  return (state != nullptr && state->is_certain) || (!has_unseen_classes_ && untimed_ == 0);
}

std::optional<Value> Evaluator::find(std::string_view name) const {
  const Sighting found = sight(name);
  if (!found.is_seen && (is_unset_for_sure(name) || name.starts_with("settings::"))) return std::nullopt;
  skip(name, "::");
  return exported(found.is_certain ? found.value : unknown(), name);
}

Value Evaluator::read_variable(const Node& node) {
  const Sighting found = sight(node.text);
  if (found.is_certain) return found.value;
  const bool is_always_defined =
      is_digit(node.text.front()) || node.text == "module_name" || node.text == "caller_module_name";
  if (!is_always_defined && !is_unset_for_sure(node.text)) return unknown();
  if (found.is_seen) return node_.has_all_facts ? one_of(found.value, {}) : unknown();
  if (is_always_defined) return is_digit(node.text.front()) ? Value() : one_of({}, "");

  // Puppet fails here, unless the server has the variable or its `strict_variables` is off.
  if (node_.has_all_facts) {
    report(here(node), {.subject = std::string(node.text),
                        .message = fmt::format("the variable ${} is not set", node.text),
                        .certainty = node_.has_strict_variables ? Certainty::must : Certainty::may});
  }
  return unknown();
}

void Evaluator::assign(const Node& target, const Value& value) {
  if (is_jumping()) return;
  if (target.is(Form::list)) {
    check_stack_room();
    for (std::size_t index = 0; index < target.children.size(); ++index) {
      const Value key = value.is_hash() ? Value(target[index].text) : Value(index);
      assign(target[index], value.is_hash() || value.is_array() ? access(value, {&key, 1}) : unknown());
    }
    return;
  }
  if ((scope_ == top_ || scope_ == node_scope_) && scope_->first_local == Scope::no_locals && given(target.text)) {
    if (scope_ == top_) return;
    // A node block can hide a fact, but what the settings or the classifier give wins.
    const auto facts = node_.variables.find("facts");
    const bool is_fact = facts && facts->is_hash() && facts->as_hash().contains(target.text);
    if (!is_fact && target.text != "environment") return;
  }
  scope_->bindings.push_back({target.text, value});
}

Value Evaluator::with_locals(const Action& action) {
  Scope& scope = *scope_;
  const std::size_t count = scope.bindings.size();
  const std::size_t first_local = std::exchange(scope.first_local, std::min(scope.first_local, count));
  const Value captures = scope.captures;
  Value value = action();
  scope.bindings.resize(count);
  scope.first_local = first_local;
  scope.captures = captures;
  return value;
}

Value Evaluator::in_scope(Scope& scope, const File& file, const Action& action) {
  Scope* const outer_scope = std::exchange(scope_, &scope);
  const File* const outer_file = std::exchange(file_, &file);
  Value value = action();
  scope_ = outer_scope;
  file_ = outer_file;
  return value;
}

// A function or a template sees neither the lambdas nor the matches of the scope in which it runs.
Value Evaluator::in_global_scope(Scope& scope, const File& file, const Action& action) {
  const std::size_t own = std::min(scope.first_local, scope.bindings.size());
  std::vector<Binding> hidden(scope.bindings.begin() + static_cast<std::ptrdiff_t>(own), scope.bindings.end());
  scope.bindings.resize(own);
  const Value captures = std::exchange(scope.captures, {});
  Value value = in_scope(scope, file, [&] { return with_locals(action); });
  scope.captures = captures;
  std::ranges::move(hidden, std::back_inserter(scope.bindings));
  return value;
}

Scope* Evaluator::global_scope() const {
  return scope_ == top_ || scope_->is_of_node ? scope_ : scope_->outer;
}

Hash Evaluator::variables_of(const Scope& scope) const {
  Hash variables;
  for (const Binding& binding : scope.bindings) {
    if (binding.name == "title" || binding.name == "name" || binding.name == "module_name") continue;
    variables.set(binding.name, exported(binding.is_certain ? binding.value : unknown(), binding.name));
  }
  return variables;
}

}  // namespace hierax::manifests
