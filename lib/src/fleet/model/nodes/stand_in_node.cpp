#include "fleet/model/nodes/stand_in_node.h"

#include <algorithm>
#include <array>

#include "fleet/answers/values.h"
#include "lookup/key.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

bool names_the_caller(std::string_view variable) {
  constexpr std::array<std::string_view, 7> names{
      "module_name", "caller_module_name", "calling_module", "calling_class", "calling_class_path", "name", "title"};
  return std::ranges::find(names, variable) != names.end();
}

const Hash& variables_of(const NodeFile& stand_in) {
  static const Hash none;
  return stand_in.record ? stand_in.record->as_hash() : none;
}

std::optional<std::string> first_text_among(const Hash& variables, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const std::vector<std::string> steps = split(name, '.');
    const std::optional<Value> value = follow(variables, Array(steps.begin(), steps.end()));
    if (value && value->is_string() && !value->as_string().empty()) return value->as_string();
  }
  return std::nullopt;
}

std::optional<std::string> certname_among(const Hash& variables) {
  return first_text_among(variables, {"trusted.certname", "clientcert", "facts.clientcert"});
}

}  // namespace

Hash laid_over(const Hash& current, const Hash& changes) {
  check_stack_room();
  Hash merged = current;
  for (const auto& [name, value] : changes) {
    const Value* earlier = current.find(name);
    const bool both_hashes = earlier != nullptr && earlier->is_hash() && value.is_hash();
    merged.set(name, both_hashes ? laid_over(earlier->as_hash(), value.as_hash()) : value);
  }
  return merged;
}

Hash nested_under_name(std::string_view name, Value value) {
  const Array segments = lookup::split_key(name.substr(name.starts_with("::") ? 2 : 0)).value_or(Array());
  for (std::size_t index = segments.size(); index-- > 0;) value = Hash{{segments[index], value}};
  return segments.empty() ? Hash() : value.as_hash();
}

Hash variables_for(const Level& level, const Bindings& bindings) {
  Hash variables;
  for (const auto& [name, text] : bindings) variables = laid_over(variables, nested_under_name(name, text));
  if (!level.mapping) return variables;
  const auto& [list, element_name] = *level.mapping;
  const Value* bound = variables.find(element_name);
  const Value element =
      bound != nullptr ? *bound : Value(fmt::format("<unknown ${}>", element_name)).marked(Value::unknown);
  variables.erase(element_name);
  return laid_over(variables, nested_under_name(list, Array{element}));
}

Node fixed_part_of(const NodeFile& stand_in) {
  Node node{.name = host_name_of(stand_in).value_or("")};
  const Hash& variables = variables_of(stand_in);
  for (const auto& [name, value] : variables) {
    if (name == Value("facts") && value.is_hash()) {
      node.facts = value.as_hash();
    } else if (name == Value("trusted") && value.is_hash()) {
      node.trusted = value.as_hash();
    } else if (name == Value("server_facts") && value.is_hash()) {
      node.server_facts = value.as_hash();
    } else if (name.is_string() && name != Value("environment") && !names_the_caller(name.as_string())) {
      node.variables.set(name, value);
    }
  }
  node.environment = first_text_among(variables, {"environment", "server_facts.environment"});
  // The scope derives the names in $trusted from this fact.
  if (const auto certname = certname_among(variables)) node.facts.set("clientcert", *certname);
  return node;
}

Node load_stand_in(const NodeFile& stand_in) {
  Node node = fixed_part_of(stand_in);
  if (node.facts.contains("clientcert")) return node;
  for (const char* name : {"certname", "hostname", "domain"}) {
    if (!node.trusted.contains(name))
      node.trusted.set(name, Value(fmt::format("<unknown $trusted.{}>", name)).marked(Value::unknown));
  }
  return node;
}

std::optional<std::string> host_name_of(const NodeFile& node) {
  if (!node.is_stand_in) return node.name;
  const Hash& variables = variables_of(node);
  if (auto certname = certname_among(variables)) return certname;
  if (auto fqdn = first_text_among(variables, {"facts.networking.fqdn", "networking.fqdn", "facts.fqdn", "fqdn"}))
    return fqdn;
  const auto host = first_text_among(variables, {"trusted.hostname", "facts.networking.hostname", "networking.hostname",
                                                 "facts.hostname", "hostname"});
  const auto domain = first_text_among(
      variables, {"trusted.domain", "facts.networking.domain", "networking.domain", "facts.domain", "domain"});
  return host && domain ? fmt::format("{}.{}", *host, *domain) : host;
}

ResolverOptions with_caller_variables(const NodeFile& node, ResolverOptions options) {
  if (!node.is_stand_in) return options;
  Hash caller;
  for (const auto& [name, value] : variables_of(node)) {
    if (name.is_string() && names_the_caller(name.as_string())) caller.set(name, value);
  }
  if (caller.empty()) return options;
  options.variables = [caller, others = std::move(options.variables)](std::string_view name) -> std::optional<Value> {
    if (std::optional<Value> value = others ? others(name) : std::nullopt) return value;
    const Value* value = caller.find(name.substr(name.starts_with("::") ? 2 : 0));
    return value != nullptr ? std::optional(*value) : std::nullopt;
  };
  return options;
}

}  // namespace hierax::fleet
