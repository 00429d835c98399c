// The evaluator's part for unknown conditions, and for `next`, `break` and `return` under them.
#include <algorithm>
#include <iterator>

#include "manifests/evaluator/evaluator.h"

namespace hierax::manifests {

const Evaluator::ClassState* Evaluator::class_state(std::string_view name) const {
  const auto found = classes_.find(name);
  return found != classes_.end() && !found->second.empty() ? &found->second.back() : nullptr;
}

void Evaluator::set_class_state(std::string_view name, ClassState state) {
  classes_[name].push_back(std::move(state));
  class_log_.push_back(name);
}

Value Evaluator::choose(Truth truth, const Action& if_true, const Action& if_false) {
  if (is_jumping()) return unknown();
  return !truth ? either(if_true, if_false) : *truth ? if_true() : if_false();
}

Value Evaluator::maybe(const Action& action) {
  return either(action, [] { return Value(); });
}

// Undoes the events and classes since the mark, and gives them to the branch. It keeps each class's last state.
void Evaluator::cut(Mark from, Branch& branch) {
  Events& musts = findings_.musts;
  spend((musts.size() - from.musts) / 4 + class_log_.size() - from.classes);
  branch.musts.assign(musts.begin() + static_cast<std::ptrdiff_t>(from.musts), musts.end());
  musts.resize(from.musts);
  for (; class_log_.size() > from.classes; class_log_.pop_back()) {
    std::vector<ClassState>& states = classes_[class_log_.back()];
    branch.classes.emplace_back(class_log_.back(), std::move(states.back()));
    states.pop_back();
  }
  const auto name = [](const auto& entry) { return entry.first; };
  std::ranges::stable_sort(branch.classes, {}, name);
  branch.classes.erase(std::ranges::unique(branch.classes, {}, name).begin(), branch.classes.end());
}

// Runs the action, and then takes back all that it did. Only the present scope can gain variables meanwhile.
Evaluator::Branch Evaluator::run_branch(const Action& action) {
  const Mark start = mark();
  const auto first_binding = static_cast<std::ptrdiff_t>(scope_->bindings.size());
  const std::size_t first_jump = possible_jumps_.size();
  const Value captures = scope_->captures;

  Branch branch{.value = action()};
  branch.jump = std::exchange(jump_, Jump::none);
  if (branch.jump != Jump::none) branch.value = jump_value_;
  branch.captures = std::exchange(scope_->captures, captures);
  std::vector<Binding>& bindings = scope_->bindings;
  std::move(bindings.begin() + first_binding, bindings.end(), std::back_inserter(branch.bindings));
  bindings.erase(bindings.begin() + first_binding, bindings.end());
  cut(start, branch);
  // A branch that may have jumped can have missed its failure.
  branch.is_dead = possible_jumps_.size() == first_jump && std::ranges::count(branch.musts, Findings::dead_end) > 0;
  for (PossibleJump& jump : std::span(possible_jumps_).subspan(first_jump)) jump.mark = start;
  return branch;
}

void Evaluator::keep_branch(Branch& branch) {
  findings_.musts.insert(findings_.musts.end(), branch.musts.begin(), branch.musts.end());
  std::ranges::move(branch.bindings, std::back_inserter(scope_->bindings));
  for (auto& [name, state] : branch.classes) set_class_state(name, std::move(state));
  scope_->captures = branch.captures;
  jump_ = branch.jump;
  jump_value_ = branch.value;
}

Value Evaluator::either(const Action& first, const Action& second) {
  const Mark start = mark();
  ++open_forks_;
  const Event enqueued_before = last_enqueued_;
  Branch one = run_branch(first);
  const Event enqueued_by_first = std::exchange(last_enqueued_, enqueued_before);
  Branch other = run_branch(second);
  last_enqueued_ = std::max(last_enqueued_, enqueued_by_first);
  --open_forks_;

  // If the compile goes on at all, it took the branch that does not fail.
  if (one.is_dead != other.is_dead) {
    Branch& alive = one.is_dead ? other : one;
    keep_branch(alive);
    return alive.value;
  }
  const Events shared = shared_events(std::move(one.musts), std::move(other.musts));
  findings_.musts.insert(findings_.musts.end(), shared.begin(), shared.end());
  merge_bindings(one, other);
  merge_classes(one, other);
  scope_->captures = one_of(one.captures, other.captures);

  if (one.jump == other.jump) {
    jump_ = one.jump;
    return jump_value_ = one_of(one.value, other.value);
  }
  for (const Branch* branch : {&one, &other}) {
    if (branch->jump != Jump::none) possible_jumps_.push_back({branch->jump, branch->value, start});
  }
  return one.jump == Jump::none ? one.value : other.jump == Jump::none ? other.value : unknown();
}

void Evaluator::merge_bindings(const Branch& first, const Branch& second) {
  const Scope one{.bindings = first.bindings};
  const Scope other{.bindings = second.bindings};
  spend(one.bindings.size() * other.bindings.size() / 16);
  std::set<std::string_view> merged;
  for (const Scope* side : {&one, &other}) {
    for (const Binding& binding : side->bindings) {
      if (!merged.insert(binding.name).second) continue;
      Sighting left;
      Sighting right;
      left.search(one, binding.name, true);
      right.search(other, binding.name, true);
      if (right.is_seen) left.value = left.is_seen ? one_of(left.value, right.value) : right.value;
      scope_->bindings.push_back({binding.name, left.value, left.is_certain && right.is_certain});
    }
  }
}

void Evaluator::merge_classes(const Branch& first, const Branch& second) {
  const auto find_in = [](const Branch& branch, std::string_view name) {
    const auto found =
        std::ranges::lower_bound(branch.classes, name, {}, [](const auto& entry) { return entry.first; });
    return found != branch.classes.end() && found->first == name ? &found->second : nullptr;
  };
  const auto add = [&](std::string_view name, ClassState state, const ClassState* other) {
    // A branch that left the class alone has it as it was before.
    if (other == nullptr) other = class_state(name);
    state.is_certain = state.is_certain && other != nullptr && other->is_certain;
    if (other != nullptr) {
      for (const Scope* scope : other->scopes) {
        if (std::ranges::count(state.scopes, scope) == 0) state.scopes.push_back(scope);
      }
      spend(state.scopes.size() + state.musts->size() / 4);
      if (state.musts != other->musts)
        state.musts = std::make_shared<Events>(shared_events(*state.musts, *other->musts));
    }
    set_class_state(name, std::move(state));
  };
  for (const auto& [name, state] : first.classes) add(name, state, find_in(second, name));
  for (const auto& [name, state] : second.classes) {
    if (find_in(first, name) == nullptr) add(name, state, nullptr);
  }
}

// Runs the action as the target of those jumps, and gives its value or theirs.
Value Evaluator::catch_jumps(Jump lowest, Jump highest, const Action& action) {
  if (is_jumping()) return unknown();
  const auto is_target_of = [&](Jump jump) { return jump >= lowest && jump <= highest; };
  const std::size_t first_jump = possible_jumps_.size();
  Value value = action();
  if (is_target_of(jump_)) {
    jump_ = Jump::none;
    value = jump_value_;
  }
  const auto inner = possible_jumps_.begin() + static_cast<std::ptrdiff_t>(first_jump);
  const auto is_caught = [&](const PossibleJump& jump) { return is_target_of(jump.jump); };
  const auto earliest = std::find_if(inner, possible_jumps_.end(), is_caught);
  if (earliest == possible_jumps_.end()) return value;

  const Mark from = earliest->mark;
  if (is_jumping()) {
    // The jump that goes further is made only if none of the others was.
    possible_jumps_.push_back({std::exchange(jump_, Jump::none), jump_value_, from});
    value = unknown();
  }
  Branch skipped;
  cut(from, skipped);
  merge_classes(skipped, {});
  std::vector<PossibleJump> further;
  for (PossibleJump& jump : std::span(possible_jumps_).subspan(first_jump)) {
    if (is_caught(jump)) {
      value = one_of(value, jump.value);
    } else {
      jump.mark = {std::min(jump.mark.musts, from.musts), std::min(jump.mark.classes, from.classes)};
      further.push_back(std::move(jump));
    }
  }
  possible_jumps_.resize(first_jump);
  std::ranges::move(further, std::back_inserter(possible_jumps_));
  return value;
}

}  // namespace hierax::manifests
