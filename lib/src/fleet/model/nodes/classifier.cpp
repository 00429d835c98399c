#include "fleet/model/nodes/classifier.h"

#include "fleet/answers/values.h"
#include "fleet/model/document.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/paths.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// Expands the `%{...}` in a rule's values.
class RuleExpander {
 public:
  RuleExpander(const Scope& scope, std::vector<std::string> groups) : scope_(scope), groups_(std::move(groups)) {}

  /// Leaves out each entry that refers to something the node lacks, as a condition in site.pp would.
  Hash expand(const Hash& entries) const {
    Hash expanded;
    for (const auto& [name, value] : entries) {
      bool is_complete = true;
      Value result = map_leaves(value, [&](const Value& leaf) {
        const std::optional<Value> text = leaf.contains_interpolation() ? expand(leaf.as_string()) : leaf;
        is_complete = is_complete && text;
        return text.value_or(Value());
      });
      if (is_complete) expanded.set(name, std::move(result));
    }
    return expanded;
  }

  /// A string that is one reference alone keeps the type of what it refers to.
  std::optional<Value> expand(std::string_view text) const {
    std::string expanded;
    for (std::size_t done = 0;;) {
      const std::size_t start = text.find("%{", done);
      const std::size_t end = text.find('}', start);
      if (end == std::string_view::npos) return fmt::format("{}{}", expanded, text.substr(done));
      std::optional<Value> value = resolve(trim(text.substr(start + 2, end - start - 2)));
      if (!value || (start == 0 && end + 1 == text.size())) return value;
      expanded += fmt::format("{}{}", text.substr(done, start - done), ruby::to_s(*value));
      done = end + 1;
    }
  }

 private:
  std::optional<Value> resolve(std::string_view reference) const {
    Array path;
    for (const std::string& step : split(reference.starts_with("::") ? reference.substr(2) : reference, '.')) {
      path.push_back(ruby::parse_integer(step).value_or(step));
    }
    if (path.empty()) return std::nullopt;
    if (!path.front().is_string()) return follow(Array(groups_.begin(), groups_.end()), path);
    const Value* variable = scope_.find(path.front().as_string());
    return variable != nullptr ? follow(*variable, std::span(path).subspan(1)) : std::nullopt;
  }

  const Scope& scope_;
  std::vector<std::string> groups_;
};

/// `changes` with the hashes in it completed from `current`, so that setting one extension keeps the others.
Hash completed_from(const Hash& current, const Hash& changes) {
  check_stack_room();
  Hash merged = current;
  for (const auto& [name, value] : changes) {
    const Value* earlier = current.find(name);
    const bool both_hashes = earlier != nullptr && earlier->is_hash() && value.is_hash();
    merged.set(name, both_hashes ? completed_from(earlier->as_hash(), value.as_hash()) : value);
  }
  return merged;
}

Scope with_changes(const Scope& scope, Node changes) {
  changes.trusted = completed_from(scope.node().trusted, changes.trusted);
  return scope.derive(changes);
}

}  // namespace

Classifier::Classifier(const FleetSettings& settings, const std::string& root, Files files, const Limits& limits)
    : files_(std::move(files)), limits_(limits) {
  if (settings.classifier) folder_ = path_from(root, *settings.classifier);
  if (folder_ && !files_->is_folder(*folder_))
    throw ConfigError("there is no such folder of classifier output", {*folder_});
  for (const NodeRule& rule : settings.node_rules) rules_.emplace_back(Pattern(rule.match), rule);
}

Scope Classifier::classify(Scope scope) const {
  const std::string name = scope.node().name;
  if (std::optional<Node> output = classifier_output(name)) scope = with_changes(scope, std::move(*output));
  for (const auto& [pattern, rule] : rules_) {
    std::vector<std::string> groups = pattern.groups(name);
    if (groups.empty()) continue;
    const RuleExpander expander(scope, std::move(groups));
    Node changes{.variables = expander.expand(rule.variables), .trusted = expander.expand(rule.trusted)};
    if (const auto environment = rule.environment ? expander.expand(*rule.environment) : std::nullopt) {
      changes.environment = ruby::to_s(*environment);
    }
    scope = with_changes(scope, std::move(changes));
  }
  return scope;
}

std::optional<Node> Classifier::classifier_output(const std::string& node) const {
  if (!folder_) return std::nullopt;
  for (const char* extension : {".yaml", ".yml", ".json"}) {
    const std::string path = fmt::format("{}/{}{}", *folder_, node, extension);
    if (!files_->exists(path)) continue;
    try {
      const Field output("a classifier's output", read_document(path, limits_, files_), {path, 1});
      output.allow_only({"classes", "parameters", "environment", "trusted"});
      Node changes;
      if (const auto parameters = output.member("parameters")) changes.variables = parameters->hash();
      if (const auto trusted = output.member("trusted")) changes.trusted = trusted->hash();
      if (const auto environment = output.member("environment")) changes.environment = environment->text();
      return changes;
    } catch (const Error& error) {
      throw FactsError(error.message(), error.position(), error.details());
    }
  }
  return std::nullopt;
}

}  // namespace hierax::fleet
