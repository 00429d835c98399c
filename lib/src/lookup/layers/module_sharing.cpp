#include "lookup/layers/module_sharing.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "lookup/key.h"
#include "lookup/layers/layers.h"
#include "ruby/inspect.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::lookup {
namespace {

/// Stands in the list of expressions for anything else that a hierarchy depends on. It is no variable's name.
constexpr std::string_view more_than_variables = "'";

void add_expressions(const config::Entry& entry, std::set<std::string>& expressions) {
  constexpr std::array<std::string_view, 3> plain_backends{"yaml_data", "json_data", "hocon_data"};
  if (std::ranges::find(plain_backends, entry.function) == plain_backends.end() ||
      entry.location_kind == config::LocationKind::mapped_paths) {
    expressions.emplace(more_than_variables);
  }
  for_each_interpolation(Array{entry.locations, entry.datadir, entry.options},
                         [&](const Template::Part& part, const Value&) {
                           if (!part.is_empty())
                             expressions.emplace(part.function.empty() ? part.argument : more_than_variables);
                         });
}

/// What the hierarchies of all modules interpolate, such as "facts.os.family".
std::vector<std::string> expressions_of_modules(const NodeState& node) {
  // The warnings that come up here must reach the real node only when it opens the module itself.
  NodeState apart(node.shared_site(), node.scope(), node.mode(), false);
  apart.keep_warnings_to_itself();
  Layers layers(apart);
  std::set<std::string> expressions;
  for (const std::string& module : layers.module_names()) {
    try {
      const Layer* layer = layers.module_layer(module);
      if (layer == nullptr) continue;
      const config::Config& config = layer->config();
      for (const config::Entry& entry : config.hierarchy) add_expressions(entry, expressions);
      for (const config::Entry& entry : config.default_hierarchy.value_or(std::vector<config::Entry>()))
        add_expressions(entry, expressions);
    } catch (const Error&) {
      continue;  // it fails alike for each node
    }
  }
  return {expressions.begin(), expressions.end()};
}

std::optional<std::string> describe_variable(const NodeState& node, const std::string& expression) {
  const std::optional<Array> segments = split_key(expression);
  if (!segments || !std::ranges::all_of(*segments, &Value::is_string)) return std::nullopt;
  std::optional<Value> value = node.variable(segments->front().as_string());
  if (!value) return "undefined";
  for (const Value& segment : std::span(*segments).subspan(1)) {
    if (!value->is_hash()) return std::nullopt;
    const Value* member = value->as_hash().find(segment);
    // Whether a missing member of $trusted is unknown depends on its other members.
    if (member == nullptr)
      return expression.find("trusted") == std::string::npos ? std::optional("missing") : std::nullopt;
    value = Value(*member);
  }
  if (value->is_array() || value->is_hash() || value->contains_interpolation()) return std::nullopt;
  return fmt::format("{} {}", static_cast<unsigned>(value->marks()), ruby::inspect(*value));
}

}  // namespace

std::optional<std::string> name_of_module_sources(NodeState& node) {
  const ResolverOptions& mode = node.mode();
  if (node.options().revalidate || node.options().cache_size == 0 || (mode.variables && !mode.variables_are_fixed))
    return std::nullopt;
  std::string name = fmt::format("modules {} {} {} {}", static_cast<int>(node.scope().strict()), mode.unknowns,
                                 mode.has_partial_facts, ruby::inspect(node.scope().environment()));
  for (const std::string& expression :
       node.site().remembered_names(name, [&] { return expressions_of_modules(node); })) {
    const std::optional<std::string> value = describe_variable(node, expression);
    if (!value) return std::nullopt;
    name.append("\n").append(*value);
  }
  return name;
}

}  // namespace hierax::lookup
