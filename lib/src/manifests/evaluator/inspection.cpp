// The evaluator's part for the functions that look at variables, classes and types.
#include "manifests/evaluator/evaluator.h"
#include "manifests/values/functions.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/cursor.h"

namespace hierax::manifests {

Value Evaluator::call_defined(const Call& call) {
  Truth result = false;
  for (const Value& argument : call.arguments) {
    const Truth truth = is_defined(argument);
    if (truth == true) return true;
    if (!truth) result.reset();
  }
  return from_truth(result);
}

// We keep no list of resources, so a reference to one is never known.
Truth Evaluator::is_defined(const Value& what) const {
  if (const auto* reference = rich_cast<ClassReference>(what)) {
    const ClassState* state = class_state(reference->name);
    if ((state != nullptr && state->is_certain) || announced_.contains(reference->name)) return true;
    if (state != nullptr || has_unseen_classes_ || untimed_ > 0) return std::nullopt;
    // The parent of a class that waits is in the catalog too.
    for (const auto& [name, declaration] : announced_) {
      const Node* definition = code_.find(Form::class_definition, name).node;
      if (definition != nullptr && !(*definition)[1].is(Form::absent) && class_state(name) == nullptr)
        return std::nullopt;
    }
    return reference->name == "main" || reference->name == "settings" ? Truth() : false;
  }
  if (!what.is_string() || is_unknown(what)) return std::nullopt;
  const std::string_view text = what.as_string();
  if (text.starts_with('$') && text.size() > 1) {
    const Sighting found = sight(text.substr(1));
    if (found.is_certain && !is_digit(text[1])) return true;
    const bool is_special = is_digit(text[1]) || text.ends_with("module_name");
    // Of "$web::port", Puppet asks the class's scope, which goes on to the top scope.
    const bool is_of_class = text.rfind("::") != std::string_view::npos && text.rfind("::") > 1;
    const bool is_known = !found.is_seen && !is_special && !is_of_class && node_.has_all_facts;
    // Of "$::x", it asks the top scope, where the variables of running lambdas count.
    return is_known && is_unset_for_sure(text.substr(1)) && top_->first_local == Scope::no_locals ? Truth(false)
                                                                                                  : Truth();
  }
  const std::string name = canonical_name(text);
  if (code_.find(Form::class_definition, name).node != nullptr ||
      code_.find(Form::defined_type, name).node != nullptr) {
    return true;
  }
  const bool is_absent = module_of(name) != name && code_.has_module(module_of(name)) &&
                         code_.find(Form::class_definition, name).file == nullptr &&
                         !code_.index().classes.contains(name) && !code_.index().defined_types.contains(name);
  return is_absent ? Truth(false) : Truth();
}

Value Evaluator::call_getvar(const Call& call) {
  if (call.arguments.empty() || !call.arguments[0].is_string() || is_unknown(call.arguments[0]) ||
      call.lambda != nullptr) {
    return call_unknown(call);
  }
  const std::string_view text = call.arguments[0].as_string();
  const std::string_view name = text.substr(0, text.find('.'));
  const Sighting found = sight(name);
  if (!found.is_certain && (found.is_seen || !node_.has_all_facts || !is_unset_for_sure(name))) return unknown();
  Array arguments{found.value, text.substr(std::min(text.size(), name.size() + 1))};
  arguments.insert(arguments.end(), call.arguments.begin() + 1, call.arguments.end());
  return find_pure_function("get")->call(arguments, code_);
}

// stdlib's `fact('os.family')`.
Value Evaluator::call_fact(const Call& call) {
  if (call.arguments.size() != 1 || !call.arguments[0].is_string() || !given("facts")) return unknown();
  const Value& path = call.arguments[0];
  const bool has_index = path.as_string().find_first_of("0123456789") != std::string::npos &&
                         code_.regex("(^|\\.)\\d+(\\.|$)").search(path.as_string());
  return is_unknown(path) || has_index ? unknown() : dig_dotted(*given("facts"), path.as_string());
}

Value Evaluator::call_assert_type(const Call& call) {
  if (call.arguments.size() != 2) return call_unknown(call);
  const Value& value = call.arguments[1];
  if (call.lambda == nullptr) return value;
  const auto* type = rich_cast<TypeObject>(call.arguments[0]);
  const Truth fits = type != nullptr && type->type ? is_instance(value, *type->type) : Truth();
  return choose(fits, [&] { return value; }, [&] { return call_lambda(*call.lambda, Array(2, unknown())); });
}

}  // namespace hierax::manifests
