// The evaluator's part for declaring and running classes.
#include <algorithm>
#include <ranges>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/text.h"
#include "syntax/lexer.h"

namespace hierax::manifests {
namespace {

// Nothing if the value does not name one class for sure.
std::optional<std::string> class_name_of(const Value& value) {
  if (const auto* reference = rich_cast<ClassReference>(value)) return reference->name;
  if (!value.is_string() || is_unknown(value)) return std::nullopt;
  return canonical_name(value.as_string());
}

// The part of a value that names the class, or null.
const Value* find_class_name(const Value& value, std::string_view name) {
  if (value.is_string()) return canonical_name(value.as_string()) == name ? &value : nullptr;
  for (const Value& element : value.is_array() ? std::span(value.as_array()) : std::span<const Value>()) {
    if (const Value* found = find_class_name(element, name)) return found;
  }
  return nullptr;
}

bool inherits_from(const Scope& scope, const Scope& ancestor) {
  return &scope == &ancestor ||
         std::ranges::any_of(scope.parents, [&](const Scope* parent) { return inherits_from(*parent, ancestor); });
}

}  // namespace

Evaluator::Declaration Evaluator::declaration_at(Place place, Arguments arguments) const {
  return {place, scope_, global_scope(), std::move(arguments)};
}

Value Evaluator::call_include(const Call& call) {
  include(here(call.node), call.arguments);
  return unknown();
}

void Evaluator::include(Place place, const Value& names) {
  Array values;
  flatten_into(values, names);
  const Declaration declaration = declaration_at(place, {});
  std::vector<std::string_view> announced;
  for (const Value& value : values) {
    auto name = class_name_of(value);
    if (name && value.has_mark(Value::secret) && code_.find(Form::class_definition, *name).file == nullptr) {
      name.reset();
    }
    if (name) {
      const std::string_view kept = keep(std::move(*name));
      if (announced_.try_emplace(kept, &declaration).second) announced.push_back(kept);
    }
  }
  // A class that may be among the later names is in the catalog while the earlier ones run.
  const std::size_t doubt = values.size() > 1 && std::ranges::any_of(values, is_unknown) ? 1 : 0;
  untimed_ += doubt;
  for (const Value& value : values) {
    const auto name = class_name_of(value);
    if (const auto found = name ? announced_.find(*name) : announced_.end(); found != announced_.end()) {
      evaluate_class(found->first, *found->second);
    } else if (options_of(value).empty()) {
      note_unknown_code(place, Unknown::Kind::class_name, "", "the name of the class is not known");
    } else {
      for (const Value& option : options_of(value)) {
        if (option.is_undef()) continue;
        maybe([&] {
          include(place, option);
          return Value();
        });
      }
    }
  }
  untimed_ -= doubt;
  for (const std::string_view name : announced) announced_.erase(name);
}

void Evaluator::declare_with_arguments(Place place, const Value& title, Arguments arguments) {
  const auto name = class_name_of(title);
  if (!name || (title.has_mark(Value::secret) && code_.find(Form::class_definition, *name).file == nullptr)) {
    return note_unknown_code(place, Unknown::Kind::class_name, "", "the name of the class is not known");
  }
  const ClassState* state = class_state(*name);
  if ((state != nullptr && state->is_certain) || announced_.contains(*name)) {
    return fail(place, fmt::format("the class {} is declared already", one_line(*name)));
  }
  const Declaration declaration = declaration_at(place, std::move(arguments));
  const Definition definition = code_.find(Form::class_definition, *name);
  // Had it been declared before, the compile would fail here.
  if (definition.node != nullptr) return run_class(keep(*name), definition, declaration);
  evaluate_class(keep(*name), declaration);
}

void Evaluator::evaluate_class(std::string_view name, const Declaration& declaration) {
  spend(1);
  if (node_.only_variables) {
    has_unseen_classes_ = true;
    return;
  }
  const ClassState* state = class_state(name);
  if (state != nullptr && state->is_certain) return;
  const Definition definition = code_.find(Form::class_definition, name);
  if (definition.node == nullptr) {
    if (definition.file != nullptr) return note_broken_file(*definition.file, declaration.place);
    return note_missing_definition(Form::class_definition, name, declaration.place);
  }
  const Action run = [&] {
    run_class(name, definition, declaration);
    return Value();
  };
  if (has_unseen_code_) {
    // That code may have declared the class first, and with any parameters. Only that it is declared is proven.
    Declaration open = declaration;
    open.arguments.is_open = true;
    ++untimed_;
    maybe([&] {
      run_class(name, definition, open);
      return Value();
    });
    --untimed_;
    findings_.add(ClassDeclared{std::string(name), Certainty::must, declaration.place.position()});
    // A class that always fails leaves no state.
    if (const ClassState* now = class_state(name)) set_class_state(name, {now->scopes, true, now->musts});
    return;
  }
  if (state == nullptr) {
    run();
    return;
  }
  const Action declared_before = [&, musts = state->musts] {
    findings_.musts.insert(findings_.musts.end(), musts->begin(), musts->end());
    for (const Event event : *musts) {
      const auto declared = classes_.find(findings_.class_of(event));
      if (declared == classes_.end() || declared->second.empty() || declared->second.back().is_certain) continue;
      set_class_state(declared->first, {declared->second.back().scopes, true, declared->second.back().musts});
    }
    return Value();
  };
  either(declared_before, run);
}

void Evaluator::run_class(std::string_view name, const Definition& definition, const Declaration& declaration) {
  const std::size_t first_must = findings_.musts.size();
  findings_.add(ClassDeclared{std::string(name), Certainty::must, declaration.place.position()});
  Scope& scope = scopes_.emplace_back(Scope{.outer = declaration.outer, .module = definition.file->module});
  set_class_state(name, {{&scope}, true, std::make_shared<Events>()});
  inherit(scope, definition, declaration);

  in_scope(scope, *definition.file, [&] {
    bind_module_names(scope.parents.empty() ? *declaration.scope : *scope.parents.front());
    bind_class_parameters(name, *definition.node, declaration);
    run_body(*definition.node);
    return Value();
  });
  const Events& musts = findings_.musts;
  spend((musts.size() - first_must) / 16);
  set_class_state(
      name,
      {{&scope}, true, std::make_shared<Events>(musts.begin() + static_cast<std::ptrdiff_t>(first_must), musts.end())});
}

void Evaluator::inherit(Scope& scope, const Definition& definition, const Declaration& declaration) {
  const Node& parent_node = (*definition.node)[1];
  if (parent_node.is(Form::absent)) return;
  const std::string_view parent = keep(canonical_name(parent_node.text));
  const Declaration implied{{definition.file, &parent_node}, declaration.scope, declaration.outer};
  const auto announced = announced_.find(parent);
  evaluate_class(parent, announced != announced_.end() ? *announced->second : implied);
  const ClassState* state = class_state(parent);
  if (state == nullptr) return scope.bindings.push_back({unknown_variables, true});
  if (std::ranges::any_of(state->scopes, [&](const Scope* other) { return inherits_from(*other, scope); })) {
    return fail(implied.place, "the class inherits from itself");
  }
  scope.parents = state->scopes;
  scope.outer = scope.parents.front()->outer;
}

// Puppet makes all the lookups before any parameter is a variable, and then evaluates the defaults.
void Evaluator::bind_class_parameters(std::string_view name, const Node& definition, const Declaration& declaration) {
  Arguments bound;
  for (const Node* parameter : definition.parameters()) {
    const Value* named = declaration.arguments.values.find(parameter->text);
    const Value passed = named != nullptr ? *named : declaration.arguments.is_open ? unknown() : Value();
    const bool is_required = named == nullptr && !declaration.arguments.is_open && (*parameter)[1].is(Form::absent);
    const Action use_passed = [&] {
      const Place place = declaration.place;
      if (named != nullptr) {
        findings_.add(place.node != nullptr ? *place.node : *parameter,
                      ParameterGiven{fmt::format("{}::{}", name, parameter->text), Certainty::must, place.position()});
      }
      return Value(passed);
    };
    bound.values.set(
        parameter->text,
        choose(is_undefined(passed), [&] { return look_up_parameter(name, *parameter, is_required); }, use_passed));
  }
  scope_->bindings.push_back({"title", name});
  scope_->bindings.push_back({"name", name});
  bind_named(definition, bound);
}

void Evaluator::note_missing_definition(Form form, std::string_view name, Place place) {
  const bool is_class = form == Form::class_definition;
  const bool has_other_kind = code_.find(is_class ? Form::defined_type : Form::class_definition, name).node != nullptr;
  if (syntax::is_name(name) && !has_other_kind && !code_.has_module(module_of(name))) {
    if (is_class) findings_.add(ClassDeclared{std::string(name), Certainty::must, place.position()});
    return note_absent_module(place, module_of(name));
  }
  const auto is_broken = [](const File* file) { return file->error.has_value(); };
  if ((is_class ? code_.index().classes : code_.index().defined_types).contains(name) ||
      std::ranges::any_of(code_.main_files(), is_broken)) {
    return note_unknown_code(place, Unknown::Kind::code, std::string(name),
                             fmt::format("Puppet finds {} only if it has read another file first", name));
  }
  if (!is_class) return fail(place, fmt::format("there is no resource type {}", one_line(name)));
  Failure failure{Failure::Kind::missing_class, std::string(name), fmt::format("there is no class {}", one_line(name)),
                  Certainty::must};
  for (const LookupMade& lookup : findings_.lookups() | std::views::reverse) {
    if (find_class_name(lookup.reply.value, name) == nullptr) continue;
    failure.listed_by = lookup.key.to_string();
    break;
  }
  report(place, std::move(failure));
}

}  // namespace hierax::manifests
