#include "fleet/model/nodes/classifier.h"

#include "fleet/answers/values.h"
#include "fleet/model/document.h"
#include "fleet/model/nodes/export.h"
#include "fleet/model/nodes/nodes.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "lookup/key.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/paths.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::fleet {
namespace {

/// Expands the `%{...}` in a rule's values.
class RuleExpander {
 public:
  RuleExpander(const Scope& scope, const std::vector<std::string>& groups)
      : scope_(scope), groups_(Array(groups.begin(), groups.end())) {}

  /// Leaves out each entry that refers to something the node lacks, as a condition in site.pp would.
  Hash expand_entries(const Hash& entries) const {
    Hash expanded;
    for (const auto& [name, value] : entries) {
      bool is_complete = true;
      Value result = map_leaves(value, [&](const Value& leaf) {
        const std::optional<Value> text = expand(leaf);
        is_complete = is_complete && text;
        return text.value_or(Value());
      });
      if (is_complete) expanded.set(name, std::move(result));
    }
    return expanded;
  }

  /// A string that is one reference alone keeps the type of what it refers to.
  std::optional<Value> expand(const Value& leaf) const {
    if (!leaf.contains_interpolation()) return leaf;
    const Template& text = leaf.as_template();
    std::string expanded;
    for (const Template::Part& part : text.parts()) {
      std::optional<Value> value = resolve(part);
      if (!value || value->has_mark(Value::unknown)) return std::nullopt;
      if (text.is_one_part()) return value;
      expanded.append(part.text_before).append(ruby::to_s(*value));
    }
    return expanded.append(text.rest());
  }

 private:
  std::optional<Value> resolve(const Template::Part& part) const {
    if (!part.is_variable())
      return part.is_empty() || part.function == "literal" ? std::optional<Value>(part.argument) : std::nullopt;
    if (const std::optional<Value> group = ruby::parse_integer(part.argument)) return follow(groups_, Array{*group});
    const std::optional<Array> path = lookup::split_key(part.argument.substr(part.argument.starts_with("::") ? 2 : 0));
    if (!path || path->empty() || !path->front().is_string()) return std::nullopt;
    const Value* variable = scope_.find(path->front().as_string());
    return variable != nullptr ? follow(*variable, std::span(*path).subspan(1)) : std::nullopt;
  }

  const Scope& scope_;
  Value groups_;
};

Scope with_changes(const Scope& scope, Node changes) {
  changes.trusted = laid_over(scope.node().trusted, changes.trusted);
  return scope.derive(changes);
}

Value without_symbol(const Value& value) {
  return value.is_symbol() ? Value(value.as_symbol()).derived_from(value) : value;
}

/// As Puppet reads it: a key may be a symbol, a field that is null or false is not set, and other fields are ignored.
Field read_classifier_output(const std::string& path, const Limits& limits, const Files& files) {
  const Field written("a classifier's output", read_document(path, limits, files, Symbols::permitted), {path, 1});
  Hash fields;
  for (const auto& [key, value] : written.hash()) {
    if (value.is_truthy()) fields.set(without_symbol(key), without_symbol(value));
  }
  return {written.name(), std::move(fields), {path, 1}};
}

Hash members_by_text(const Field& field) {
  Hash members;
  for (const auto& [name, value] : field.hash())
    members.set(Value(ruby::to_s(name)).derived_from(name), without_symbol(value));
  return members;
}

Hash classes_in(const Field& field) {
  Hash classes;
  if (field.value().is_hash()) {
    for (const Field& entry : field.members()) {
      // Puppet takes anything empty for "no parameters", and Foreman and others print '' or [] there.
      const bool has_parameters = entry.value().is_hash() && !entry.hash().empty();
      classes.set(entry.name(), has_parameters ? Value(members_by_text(entry)) : Value());
    }
  } else if (field.value().is_string()) {
    classes.set(field.text(), {});
  } else {
    for (const Field& entry : field.elements()) classes.set(ruby::to_s(entry.value()), {});
  }
  return classes;
}

}  // namespace

Classifier::Classifier(const FleetSettings& settings, const std::string& root, Files files, const Limits& limits)
    : environment_(settings.environment), strict_(settings.strict), files_(std::move(files)), limits_(limits) {
  if (settings.classifier) folder_ = path_from(root, *settings.classifier);
  if (folder_ && !files_->is_folder(*folder_))
    throw ConfigError("there is no such folder of classifier output", {*folder_});
  for (const NodeRule& rule : settings.node_rules) rules_.emplace_back(Pattern(rule.match), rule);
}

ClassifiedNode Classifier::classify(const NodeFile& file) const {
  try {
    auto [node, has_partial_facts] = read_node(file, limits_);
    if (environment_ && !(file.is_stand_in && node.environment)) node.environment = environment_;
    node.strict = strict_;
    ClassifiedNode classified{
        .scope = Scope(std::move(node)), .host_name = host_name_of(file), .has_partial_facts = has_partial_facts};
    apply_output(classified);
    apply_rules(classified);
    if (file.is_stand_in && (folder_ || !rules_.empty())) {
      Node fixed = fixed_part_of(file);
      fixed.variables = laid_over(classified.scope.node().variables, fixed.variables);
      classified.scope = with_changes(classified.scope, std::move(fixed));
    }
    return classified;
  } catch (Error& error) {
    // The lines of a record in a large export count from where it starts.
    if (file.part && error.path().empty())
      throw FactsError(error.message(), {file.path, file.part->ranges.front().line}, error.details());
    error.locate({file.path});
    throw;
  }
}

void Classifier::apply_output(ClassifiedNode& node) const {
  if (!folder_ || !node.host_name) return;
  for (const char* extension : {".yaml", ".yml", ".json"}) {
    const std::string path = fmt::format("{}/{}{}", *folder_, *node.host_name, extension);
    if (!files_->exists(path)) continue;
    try {
      const Field output = read_classifier_output(path, limits_, files_);
      Node changes;
      if (const auto parameters = output.member("parameters")) changes.variables = members_by_text(*parameters);
      if (const auto trusted = output.member("trusted")) changes.trusted = trusted->hash();
      if (const auto environment = output.member("environment")) changes.environment = environment->text();
      if (const auto classes = output.member("classes")) node.classes = classes_in(*classes);
      node.scope = with_changes(node.scope, std::move(changes));
      return;
    } catch (Error& error) {
      error.locate({path, error.line()});
      throw FactsError(error.message(), error.position(), error.details());
    }
  }
}

void Classifier::apply_rules(ClassifiedNode& node) const {
  for (const auto& [pattern, rule] : rules_) {
    const std::vector<std::string> groups =
        node.host_name ? pattern.groups(*node.host_name) : std::vector<std::string>();
    // A node without a name gets only the rules that are for every node.
    if (groups.empty() && rule.match != "*") continue;
    const RuleExpander expander(node.scope, groups);
    Node changes{.variables = expander.expand_entries(rule.variables),
                 .trusted = expander.expand_entries(rule.trusted)};
    if (const auto environment = rule.environment ? expander.expand(*rule.environment) : std::nullopt) {
      changes.environment = ruby::to_s(*environment);
    }
    node.scope = with_changes(node.scope, std::move(changes));
  }
}

}  // namespace hierax::fleet
