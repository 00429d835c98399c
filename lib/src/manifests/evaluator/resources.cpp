// The evaluator's part for resources. Only classes and defined types matter, as no others run any code.
#include <algorithm>
#include <array>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/text.h"

namespace hierax::manifests {
namespace {

using syntax::Symbol;

// Puppet's own, and those of the modules that its packages bundle.
bool is_core_type(std::string_view name) {
  static constexpr auto names =
      std::to_array<std::string_view>({"file",   "package",        "service",    "exec",      "user",
                                       "group",  "notify",         "filebucket", "resources", "schedule",
                                       "stage",  "tidy",           "augeas",     "cron",      "host",
                                       "mount",  "scheduled_task", "selboolean", "selmodule", "ssh_authorized_key",
                                       "sshkey", "yumrepo",        "zfs",        "zone",      "zpool"});
  return std::ranges::find(names, name) != names.end();
}

bool is_known_text(const Value& value) {
  return value.is_string() && !is_unknown(value);
}

// Whether evaluating the code can neither call a function nor set a variable.
bool is_inert(const syntax::Node& node) {
  using syntax::Form;
  const bool is_plain_form = node.form <= Form::access || node.is(Form::resource_body) || node.is(Form::attribute);
  return (is_plain_form || node.is(Form::resource)) &&
         std::ranges::all_of(node.children,
                             [](const syntax::Node* child) { return !child->is(Form::resource) && is_inert(*child); });
}

}  // namespace

Evaluator::Arguments Evaluator::evaluate_attributes(syntax::Nodes attributes) {
  Arguments arguments;
  for (const Node* attribute : attributes) {
    Value value = evaluate((*attribute)[0]);
    if (attribute->text != "*") {
      arguments.values.set(attribute->text, std::move(value));
    } else if (value.is_hash()) {
      for (const auto& [name, entry] : value.as_hash()) arguments.values.set(name, entry);
    } else {
      arguments.is_open = true;
    }
  }
  return arguments;
}

// The arguments of `overriding`, and those of `defaults` that it does not name.
Evaluator::Arguments Evaluator::with_defaults(const Arguments& overriding, const Arguments& defaults) {
  Arguments all = overriding;
  all.is_open = overriding.is_open || defaults.is_open;
  for (const auto& [name, value] : defaults.values) {
    if (!all.values.contains(name)) all.values.set(name, overriding.is_open ? unknown() : value);
  }
  return all;
}

void Evaluator::evaluate_resource(const Node& node) {
  const Node& written = node[0];
  Value type = written.text;
  if (written.is(Form::access)) {
    const bool is_generic = written[0].text == "Resource" && written.children.size() == 2;
    type = !is_generic ? unknown() : written[1].is(Form::type_name) ? written[1].text : evaluate(written[1]);
  } else if (!written.is(Form::name) && !written.is(Form::type_name)) {
    type = unknown();
  }

  // Most of a catalog is files and packages that ask nothing of Hiera.
  if (is_known_text(type) && is_core_type(type.as_string()) && is_inert(node)) return;

  std::vector<std::pair<Array, Arguments>> bodies;
  Arguments defaults;
  for (const Node* body : node.children.subspan(1)) {
    Array titles;
    flatten_into(titles, evaluate((*body)[0]));
    Arguments arguments = evaluate_attributes(body->children.subspan(1));
    if (std::erase(titles, Value::default_keyword()) > 0) defaults = arguments;
    bodies.emplace_back(std::move(titles), std::move(arguments));
  }
  if (is_jumping() || (is_known_text(type) && is_core_type(type.as_string()))) return;
  for (const auto& [titles, arguments] : bodies) {
    declare(here(node), type, titles, with_defaults(arguments, defaults), node.symbol != Symbol::end);
  }
}

// Defaults, overrides and collectors. Which resources they reach is not worked out: what they set becomes unknown.
void Evaluator::evaluate_amendment(const Node& node) {
  const bool is_collector = node.is(Form::collector);
  evaluate(node[is_collector ? 1 : 0]);
  const Arguments arguments = evaluate_attributes(node.children.subspan(is_collector ? 2 : 1));
  if (is_jumping()) return;
  const Node& written = node[0].is(Form::access) ? node[0][0] : node[0];
  const bool is_named = written.is(Form::type_name) && written.text != "Resource";
  const std::string type = is_named ? canonical_name(written.text) : "*";
  auto& amended = node.is(Form::resource_defaults) ? defaulted_ : overridden_;
  if (arguments.is_open) amended.emplace(type, "*");
  for (const auto& entry : arguments.values) amended.emplace(type, entry.key.is_string() ? entry.key.as_string() : "*");
  // Other nodes export resources with arguments that we cannot know. And a collector can change a virtual resource
  // that we have already run.
  const bool is_late = is_collector && node.children.size() > 2 && !pending_.empty() && pending_.front().has_run;
  if (is_named && (node.symbol == Symbol::exported_query_start || is_late)) {
    declare(here(node), type, unknown(), {.is_open = true}, true);
  }
}

void Evaluator::declare(Place place, const Value& type, const Value& titles, const Arguments& arguments,
                        bool is_virtual) {
  Array all_titles;
  flatten_into(all_titles, titles);
  if (all_titles.empty()) return;
  if (!is_known_text(type) || type.has_mark(Value::secret)) {
    return note_unknown_code(place, Unknown::Kind::class_name, "", "the type of the resource is not known");
  }
  const std::string_view name = keep(canonical_name(type.as_string()));
  if (name == "class") {
    for (const Value& title : all_titles) declare_with_arguments(place, title, arguments);
    return;
  }
  if (is_core_type(name) || (module_of(name) == name && code_.has_ruby_resource_type(name))) return;
  const Definition definition = code_.find(Form::defined_type, name);
  if (definition.node == nullptr) {
    if (definition.file != nullptr) return note_broken_file(*definition.file, place);
    // A type in Ruby can come from any module, whatever its name.
    if (module_of(name) == name) return note_absent_module(place, name);
    return note_missing_definition(Form::defined_type, name, place);
  }
  for (const Value& title : all_titles) {
    // Any other unknown can be an array of titles, which can be empty.
    const bool is_single = !is_unknown(title) || pattern_of(title) != nullptr;
    enqueue({.name = name,
             .definition = definition,
             .title = is_single ? title : text_like(KeyPattern::any()),
             .declaration = declaration_at(place, arguments),
             .is_untimed = is_virtual || !is_single || untimed_ > 0},
            is_single && !is_virtual);
  }
}

void Evaluator::enqueue(Pending pending, bool is_certain) {
  spend(4 + pending.declaration.arguments.values.size());
  pending.parent = running_instance_;
  // A recursion that an unknown condition ends would never end for us, so one instance stands for all the others.
  const bool is_recursive = [&] {
    for (const Pending* ancestor = pending.parent; ancestor != nullptr; ancestor = ancestor->parent) {
      spend(1);
      if (ancestor->definition.node == pending.definition.node) return true;
    }
    return false;
  }();
  if (is_recursive && (open_forks_ > 0 || !possible_jumps_.empty() || !is_certain)) {
    pending.title = text_like(KeyPattern::any());
    pending.declaration.arguments = {.is_open = true};
    pending.is_untimed = true;
    is_certain = false;
  }

  // The same declaration in two branches is one event, provided that both give it the same turn.
  const Pending* same = find_pending(pending);
  if (same != nullptr && !same->is_untimed && (same->has_run || same->event <= last_enqueued_)) {
    pending.is_untimed = true;
    is_certain = false;
    same = find_pending(pending);
  }
  if (same == nullptr) {
    pending.event = findings_.new_event();
    same = &pending_.emplace_back(std::move(pending));
    pending_by_title_.emplace(same->hash_code(), same);
  }
  last_enqueued_ = std::max(last_enqueued_, same->event);
  if (is_certain) findings_.musts.push_back(same->event);
}

const Evaluator::Pending* Evaluator::find_pending(const Pending& wanted) const {
  const auto [first, last] = pending_by_title_.equal_range(wanted.hash_code());
  const auto found = std::find_if(first, last, [&](const auto& entry) {
    spend(1);
    const Pending& other = *entry.second;
    const Declaration& left = other.declaration;
    const Declaration& right = wanted.declaration;
    return wanted.definition.node != nullptr && other.definition.node == wanted.definition.node &&
           other.is_untimed == wanted.is_untimed && left.outer == right.outer &&
           left.scope->module == right.scope->module && left.arguments.is_open == right.arguments.is_open &&
           same_knowledge(other.title, wanted.title) && same_knowledge(left.arguments.values, right.arguments.values);
  });
  return found != last ? found->second : nullptr;
}

Value Evaluator::call_create_resources(const Call& call) {
  if (call.arguments.size() < 2) return unknown();
  Value type = call.arguments[0];
  const bool is_virtual = is_known_text(type) && type.as_string().starts_with('@');
  if (is_virtual) type = replace_all(type.as_string(), "@", "");
  const auto arguments_from = [](const Value& hash) {
    return hash.is_hash() ? Arguments{hash.as_hash()} : Arguments{.is_open = !hash.is_undef() || is_unknown(hash)};
  };
  const Arguments defaults = call.arguments.size() > 2 ? arguments_from(call.arguments[2]) : Arguments();
  if (!call.arguments[1].is_hash()) {
    declare(here(call.node), type, unknown(), {.is_open = true}, is_virtual);
    return unknown();
  }
  for (const auto& [title, arguments] : call.arguments[1].as_hash()) {
    declare(here(call.node), type, title, with_defaults(arguments_from(arguments), defaults), is_virtual);
  }
  return unknown();
}

// These two of stdlib declare a resource unless it is there already.
Value Evaluator::call_ensure_resource(const Call& call) {
  if (call.arguments.size() < 2) return unknown();
  const auto ensure = [&](const Value& titles, const Value& arguments, const Arguments& defaults) {
    const Arguments own =
        arguments.is_hash() ? Arguments{arguments.as_hash()} : Arguments{.is_open = arguments != Value()};
    maybe([&] {
      declare(here(call.node), call.arguments[0], titles, with_defaults(own, defaults), false);
      return Value();
    });
  };
  const Value last = call.arguments.size() > 2 ? call.arguments[2] : Value();
  if (call.name == "ensure_resource") {
    Array titles;
    flatten_into(titles, call.arguments[1]);
    for (const Value& title : titles) ensure(title, last, {});
  } else if (!call.arguments[1].is_hash()) {
    ensure(unknown(), unknown(), {});
  } else {
    const Arguments defaults = last.is_hash() ? Arguments{last.as_hash()} : Arguments{.is_open = last != Value()};
    for (const auto& [title, arguments] : call.arguments[1].as_hash()) ensure(title, arguments, defaults);
  }
  return unknown();
}

}  // namespace hierax::manifests
