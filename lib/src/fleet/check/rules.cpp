#include "fleet/check/rules.h"

#include <algorithm>
#include <array>

#include "support/paths.h"
#include "support/text.h"

namespace hierax {

std::span<const Rule> check_rules() {
  namespace rule = fleet::rule;
  static constexpr auto rules = std::to_array<Rule>({
      {rule::lookup_error, Severity::error, "A lookup fails on some node",
       "Fix the cause. If those nodes never use the key, record the finding in a baseline."},
      {rule::duplicate_key, Severity::error, "A hash sets one key twice, and only the last value counts",
       "Delete one of the two, or join their values."},
      {rule::dangling_alias, Severity::error, "An alias() or lookup() names a key that has no value, and gives \"\"",
       "Correct the name, or define the key for those nodes."},
      {rule::byte_order_mark, Severity::error, "A file starts with a byte-order mark, which makes Puppet misread it",
       "Save the file as UTF-8 without the mark."},
      {rule::runtime_difference, Severity::error,
       "Puppet Server (JRuby) and MRI read a file, or order a glob, differently",
       "Write it so that both agree, or set the runtime that you use."},
      {rule::plaintext_secret, Severity::error, "A DEC:: marker of 'eyaml edit' leaves a secret in the clear",
       "Replace the secret, and store the new one encrypted."},
      {rule::broken_ciphertext, Severity::error, "An ENC[...] block is not closed, or is cut off",
       "Paste the whole block again."},
      {rule::undecrypted_ciphertext, Severity::error, "An ENC[...] block is in a level that does not decrypt",
       "Move it to a level that uses eyaml_lookup_key."},
      {rule::interpolated_sensitive, Severity::error,
       "A Sensitive or Deferred value is interpolated into text, which gets only its label",
       "Use alias() for the whole value, or build the text in a manifest."},
      {rule::manifest_syntax, Severity::error, "A manifest or an EPP template does not parse", "Correct the syntax."},
      {rule::wrong_type, Severity::error, "A value does not fit the type of its parameter or of its lookup()",
       "Correct the value, or widen the type."},
      {rule::missing_data, Severity::error, "A parameter or a lookup without a default has no data",
       "Define the key for those nodes, or give it a default."},
      {rule::missing_class, Severity::error, "A class that is listed or included does not exist",
       "Correct the name, or take it off the list."},
      {rule::undefined_path_variable, Severity::warning,
       "A path in hiera.yaml uses a variable that a node lacks, so the level drops out",
       "Correct the name, or give the node the variable as the server would."},
      {rule::undefined_variable, Severity::warning, "A value uses a variable that a node lacks",
       "Correct the name, or give the node the variable as the server would."},
      {rule::missing_member, Severity::warning, "A member of $facts or $trusted does not exist, and gives \"\"",
       "Correct the name of the member."},
      {rule::legacy_fact, Severity::warning, "A legacy fact is used, which Puppet 8 agents do not send",
       "Use the structured fact."},
      {rule::malformed_key, Severity::warning, "No class parameter can have this name",
       "Write it as class::parameter, in lower case."},
      {rule::ignored_lookup_options, Severity::warning, "Puppet ignores a part of lookup_options",
       "An entry is a hash with merge and convert_to, and a pattern starts with ^."},
      {rule::key_outside_module, Severity::warning, "Puppet drops a module's key that is outside its namespace",
       "Start the key with the module's name, or move it to the environment's data."},
      {rule::unexpanded_interpolation, Severity::warning,
       "Text looks like an interpolation, but Hiera leaves it as it is", "Write it as %{...}."},
      {rule::typographic_character, Severity::warning, "A curly quote or a no-break space is not YAML's syntax",
       "Type straight quotes and ordinary spaces."},
      {rule::surprising_scalar, Severity::warning, "YAML reads an unquoted value as something other than it looks",
       "Quote it, or write the value that is meant in its usual form."},
      {rule::link_loop, Severity::warning,
       "A data file's symbolic links lead in a circle, so Puppet takes it for absent", "Point the link at a file."},
      {rule::unused_key, Severity::warning, "No manifest, template or other value reads this key",
       "Correct the name, or delete the key."},
      {rule::overridden_data, Severity::warning, "A declaration passes the parameter, so Puppet does not look it up",
       "Delete the key, or stop passing the parameter."},
      {rule::quoted_literal, Severity::warning, "'false' or 'undef' is text where a Boolean or undef was meant",
       "Write false without quotes, or ~ for undef."},
      {rule::null_gives_default, Severity::warning, "A null gives the parameter its default instead of unsetting it",
       "Make the class's default undef, and move that default to the data."},
      {rule::unused_lookup_options, Severity::warning, "An entry of lookup_options applies to no key",
       "Correct the name or pattern, or delete the entry."},
      {rule::shadowed, Severity::warning, "No node gets this definition, because a higher level always overrides it",
       "Delete it, or set a merge in lookup_options if the levels should combine."},
      {rule::unreached_file, Severity::warning, "No node's hierarchy leads to this data file",
       "Correct the file's name, delete it, or add the facts of a node that uses it."},
      {rule::redundant, Severity::note, "Removing this definition changes no node's answer", "Delete it."},
      {rule::unseen_level, Severity::note, "The server may have data at this level that the checkout does not show",
       "Supply the level's data, if the rules that need all of it should run."},
  });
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
  for (const auto& [name, severity] : settings.severities) severities_[std::string(rule_named(name).name)] = severity;
  for (const IgnoredFindings& entry : settings.ignore) {
    require_some_rule(entry.rule);
    ignored_.push_back({Pattern(entry.rule), Pattern(entry.file), Pattern(entry.key)});
  }
}

Severity Policy::severity(const std::string& rule, Severity at_most) const {
  const auto chosen = severities_.find(rule);
  return chosen != severities_.end() ? chosen->second : std::min(rule_named(rule).default_severity, at_most);
}

bool Policy::wants(const std::string& rule, const std::string& path, const std::string& key) const {
  return severity(rule) != Severity::off && std::ranges::none_of(ignored_, [&](const Ignored& entry) {
           return entry.rule.matches(rule) && entry.key.matches(key) && entry.file.matches(relative_name(root_, path));
         });
}

}  // namespace fleet
}  // namespace hierax
