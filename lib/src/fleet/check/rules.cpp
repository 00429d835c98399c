#include "fleet/check/rules.h"

#include <algorithm>
#include <array>

#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {

std::span<const Rule> check_rules() {
  namespace rule = fleet::rule;
  static constexpr std::array<Rule, 10> rules = {{
      {rule::lookup_error, Severity::error, "A lookup fails on some node",
       "Fix the cause. If those nodes never use the key, record the finding in a baseline."},
      {rule::duplicate_key, Severity::error, "A hash sets one key twice, and only the last value counts",
       "Delete one of the two, or join their values."},
      {rule::dangling_alias, Severity::error, "An alias() or lookup() names a key that has no value, and gives \"\"",
       "Correct the name, or define the key for those nodes."},
      {rule::byte_order_mark, Severity::error, "A file starts with a byte-order mark, which makes Puppet misread it",
       "Save the file as UTF-8 without the mark."},
      {rule::undefined_path_variable, Severity::warning,
       "A path in hiera.yaml uses a variable that a node lacks, so the level drops out",
       "Correct the name, or give the node the variable as the server would. Ignore it if the level is optional."},
      {rule::surprising_scalar, Severity::warning, "YAML reads an unquoted value as something other than it looks",
       "Quote it, or write the value that is meant in its usual form."},
      {rule::unused_lookup_options, Severity::warning, "An entry of lookup_options applies to no key",
       "Correct the name or pattern, or delete the entry."},
      {rule::shadowed, Severity::warning, "No node gets this definition, because a higher level always overrides it",
       "Delete it, or set a merge in lookup_options if the levels should combine."},
      {rule::unreached_file, Severity::warning, "No node's hierarchy leads to this data file",
       "Correct the file's name, delete it, or add the facts of a node that uses it."},
      {rule::redundant, Severity::note, "Removing this definition changes no node's answer", "Delete it."},
  }};
  return rules;
}

namespace fleet {
namespace {

[[noreturn]] void refuse_rule(std::string_view name) {
  std::vector<std::string> names;
  for (const Rule& known : check_rules()) names.emplace_back(known.name);
  throw ArgumentError(fmt::format("there is no rule '{}'; the rules are {}", name, join(names, ", ")));
}

}  // namespace

const Rule& rule_named(std::string_view name) {
  const std::span<const Rule> rules = check_rules();
  const auto found = std::ranges::find(rules, name, &Rule::name);
  if (found == rules.end()) refuse_rule(name);
  return *found;
}

void require_some_rule(const std::string& pattern) {
  const Pattern names(pattern);
  if (std::ranges::none_of(check_rules(), [&](const Rule& known) { return names.matches(std::string(known.name)); })) {
    refuse_rule(pattern);
  }
}

Policy::Policy(const CheckSettings& settings, std::string root) : root_(std::move(root)) {
  for (const Rule& known : check_rules()) severities_[std::string(known.name)] = known.default_severity;
  for (const auto& [name, severity] : settings.severities) severities_[std::string(rule_named(name).name)] = severity;
  for (const IgnoredFindings& entry : settings.ignore) {
    require_some_rule(entry.rule);
    ignored_.push_back({Pattern(entry.rule), Pattern(entry.file), Pattern(entry.key)});
  }
}

Severity Policy::severity(const std::string& rule) const {
  return severities_.at(rule);
}

bool Policy::wants(const std::string& rule, const std::string& path, const std::string& key) const {
  return is_on(rule) && std::ranges::none_of(ignored_, [&](const Ignored& entry) {
           return entry.rule.matches(rule) && entry.key.matches(key) && entry.file.matches(relative_name(root_, path));
         });
}

}  // namespace fleet
}  // namespace hierax
