#include "hierax/scope.h"

#include <algorithm>
#include <array>

#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax {

struct Scope::State {
  Node node;
  std::string environment;
  Hash variables;
};

namespace {

constexpr std::string_view puppet_version = "8.10.0";

bool needs_sanitising(const Value& fact) {
  check_stack_room();
  if (fact.is_array()) return std::ranges::any_of(fact.as_array(), needs_sanitising);
  if (!fact.is_hash()) return !fact.is_string() && !fact.is_number() && !fact.is_boolean();
  return std::ranges::any_of(fact.as_hash(), [](const Hash::Entry& entry) {
    return needs_sanitising(entry.key) || needs_sanitising(entry.value);
  });
}

// Puppet turns whatever is not plain data into its text, so a null fact is "" (scope/null-facts).
Value sanitised(const Value& fact) {
  if (!needs_sanitising(fact)) return fact;
  if (fact.is_array()) {
    Array elements;
    for (const Value& element : fact.as_array()) elements.push_back(sanitised(element));
    return elements;
  }
  if (!fact.is_hash()) return ruby::to_s(fact);
  Hash entries;
  for (const auto& [key, value] : fact.as_hash()) entries.set(sanitised(key), sanitised(value));
  return entries;
}

void lay_over(Hash& base, const Hash& changes) {
  for (const auto& [key, value] : changes) base.set(key, value);
}

Hash local_trusted(const Value* certname) {
  Value name = certname != nullptr ? *certname : Value();
  Value hostname;
  Value domain;
  if (name.is_truthy() && !name.is_string()) throw FactsError("'clientcert' must be a string", {.line = name.line()});
  if (name.is_string() && !name.as_string().empty()) {
    const std::size_t dot = name.as_string().find('.');
    hostname = name.as_string().substr(0, dot);
    if (dot != std::string::npos) domain = name.as_string().substr(dot + 1);
  }
  return {{"authenticated", "local"}, {"certname", name}, {"extensions", Hash()},
          {"hostname", hostname},     {"domain", domain}, {"external", Hash()}};
}

// A fact named "trusted", as PuppetDB stores it, becomes $trusted if it looks complete (scope/trusted-fact).
Hash trusted_data(const Hash& parameters) {
  constexpr std::array<std::string_view, 3> required{"authenticated", "certname", "extensions"};
  const Value* given = parameters.find("trusted");
  if (given != nullptr && given->is_hash() &&
      std::ranges::all_of(required, [&](std::string_view key) { return given->as_hash().contains(key); })) {
    return given->as_hash();
  }
  return local_trusted(parameters.find("clientcert"));
}

void define_variable(Hash& variables, const Value& key, const Value& value) {
  constexpr std::array<std::string_view, 6> reserved{"facts", "trusted", "server_facts",
                                                     "name",  "title",   "module_name"};
  const Value name = key.is_string() ? key : Value(ruby::to_s(key));
  const std::string& text = name.as_string();
  if (text == "trusted" && value.is_truthy()) return;
  const bool numeric = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  if (numeric || std::ranges::find(reserved, text) != reserved.end() || !variables.set(name, value)) {
    throw FactsError(fmt::format("no fact or variable may be named '{}': Puppet sets ${} itself", text, text),
                     {.line = key.line()});
  }
}

}  // namespace

Strict parse_strict(std::string_view name) {
  if (name == "off") return Strict::off;
  if (name == "warning") return Strict::warning;
  if (name == "error") return Strict::error;
  throw ArgumentError(fmt::format("strict is one of off, warning and error, not '{}'", name));
}

Scope::Scope() : Scope(Node{}) {}

Scope::Scope(Node node) {
  auto state = std::make_shared<State>();
  state->environment = node.environment.value_or("production");

  Hash facts;
  facts.reserve(node.facts.size());
  for (const auto& [name, value] : node.facts) facts.set(name, sanitised(value));
  Hash server_facts{{"serverversion", puppet_version}};
  lay_over(server_facts, node.server_facts);
  server_facts.set("environment", state->environment);

  Hash parameters = server_facts;
  lay_over(parameters, facts);
  lay_over(parameters, node.variables);
  Hash trusted = trusted_data(parameters);
  lay_over(trusted, node.trusted);

  Hash& variables = state->variables;
  variables.reserve(parameters.size() + 6);
  for (const auto& [name, value] : parameters) define_variable(variables, name, value);
  // The last three come from Class[main], whose scope is the top scope.
  lay_over(variables, {{"environment", state->environment},
                       {"trusted", std::move(trusted)},
                       {"server_facts", std::move(server_facts)},
                       {"facts", std::move(facts)},
                       {"name", "main"},
                       {"title", "main"},
                       {"module_name", ""}});
  state->node = std::move(node);
  state_ = std::move(state);
}

Scope Scope::derive(const Node& changes) const {
  Node derived = node();
  if (!changes.name.empty()) derived.name = changes.name;
  lay_over(derived.facts, changes.facts);
  lay_over(derived.variables, changes.variables);
  lay_over(derived.trusted, changes.trusted);
  lay_over(derived.server_facts, changes.server_facts);
  if (changes.environment) derived.environment = changes.environment;
  if (changes.strict) derived.strict = changes.strict;
  return Scope(std::move(derived));
}

const Value* Scope::find(std::string_view name) const {
  return state_->variables.find(name);
}

const Node& Scope::node() const {
  return state_->node;
}

const std::string& Scope::environment() const {
  return state_->environment;
}

Strict Scope::strict() const {
  return state_->node.strict.value_or(Strict::error);
}

}  // namespace hierax
