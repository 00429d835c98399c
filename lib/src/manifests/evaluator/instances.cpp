// The evaluator's part for running instances of defined types, and for what they share with classes.
#include <unordered_set>

#include "manifests/evaluator/evaluator.h"

namespace hierax::manifests {

void Evaluator::run_pending() {
  std::unordered_set<Event> certain;
  std::size_t seen = 0;
  // Instances add others to the end.
  for (std::size_t index = 0; index < pending_.size(); ++index) {  // NOLINT(modernize-loop-convert)
    for (; seen < findings_.musts.size(); ++seen) certain.insert(findings_.musts[seen]);
    Pending& pending = pending_[index];
    pending.has_run = true;
    if (pending.definition.node == nullptr) {
      evaluate_class(pending.name, *announced_.at(pending.name));
      continue;
    }
    const Action run = [&] {
      run_instance(pending);
      return Value();
    };
    const std::size_t doubt = pending.is_untimed ? 1 : 0;
    untimed_ += doubt;
    choose(certain.contains(pending.event) ? Truth(true) : Truth(), run, [] { return Value(); });
    untimed_ -= doubt;
  }
}

void Evaluator::run_instance(const Pending& instance) {
  const Node& definition = *instance.definition.node;
  Arguments arguments = instance.declaration.arguments;
  const auto is_in = [&](const auto& amended, std::string_view parameter) {
    const std::string type(instance.name);
    return !amended.empty() && (amended.contains({type, std::string(parameter)}) || amended.contains({type, "*"}) ||
                                amended.contains({"*", std::string(parameter)}) || amended.contains({"*", "*"}));
  };
  const auto amend = [&](std::string_view name) {
    const Value* passed = arguments.values.find(name);
    if (is_in(overridden_, name) ||
        (is_in(defaulted_, name) && (passed == nullptr || is_undefined(*passed) != false))) {
      arguments.values.set(name, unknown());
    }
  };
  for (const Node* parameter : definition.parameters()) amend(parameter->text);
  amend("name");

  Scope& scope =
      scopes_.emplace_back(Scope{.outer = instance.declaration.outer, .module = instance.definition.file->module});
  running_instance_ = &instance;
  in_scope(scope, *instance.definition.file, [&] {
    bind_module_names(*instance.declaration.scope);
    // Metaparameters such as `tag` are variables too.
    for (const auto& [name, value] : arguments.values) {
      if (name.is_string()) scope.bindings.push_back({keep(name.as_string()), value});
    }
    const Value* name = arguments.values.find("name");
    const bool is_unnamed = name != nullptr ? is_undefined(*name) == true : !arguments.is_open;
    scope.bindings.push_back({"title", instance.title});
    scope.bindings.push_back({"name", is_unnamed ? instance.title : name != nullptr ? *name : unknown()});
    bind_named(definition, arguments);
    run_body(definition);
    return Value();
  });
  running_instance_ = nullptr;
}

void Evaluator::bind_module_names(const Scope& caller) {
  scope_->bindings.push_back({"module_name", scope_->module});
  // Which scope Puppet takes for the caller has quirks, except for a plain declaration from a module.
  const bool is_plain_caller = !caller.module.empty() && scope_->parents.empty() && !has_unseen_classes_;
  scope_->bindings.push_back({"caller_module_name", is_plain_caller ? Value(caller.module) : unknown()});
}

// A default sees every argument that was passed, and the defaults before it.
void Evaluator::bind_named(const Node& callable, const Arguments& arguments) {
  std::vector<std::pair<const Node*, Value>> needing_default;
  for (const Node* parameter : callable.parameters()) {
    const Value* passed = arguments.values.find(parameter->text);
    const bool has_default = !(*parameter)[1].is(Form::absent);
    const Value value = passed != nullptr ? *passed : arguments.is_open || !has_default ? unknown() : Value();
    if (is_undefined(value) != true || !has_default) scope_->bindings.push_back({parameter->text, value});
    if (is_undefined(value) != false && has_default) needing_default.emplace_back(parameter, value);
  }
  for (const auto& entry : needing_default) {
    const Value captures = std::exchange(scope_->captures, {});
    Value value =
        choose(is_undefined(entry.second), [&] { return evaluate((*entry.first)[1]); }, [&] { return entry.second; });
    scope_->captures = captures;
    scope_->bindings.push_back({entry.first->text, std::move(value)});
  }
}

void Evaluator::run_body(const Node& definition) {
  const std::size_t first_binding = scope_->bindings.size();
  const std::size_t jumps = possible_jumps_.size();
  catch_jumps(Jump::next, Jump::not_found, [&] {
    evaluate(definition.body());
    // After a `return` that may have happened, any variable may be unset.
    if (possible_jumps_.size() > jumps) {
      for (Binding& binding : std::span(scope_->bindings).subspan(first_binding)) binding.is_certain = false;
    }
    return Value();
  });
}

}  // namespace hierax::manifests
