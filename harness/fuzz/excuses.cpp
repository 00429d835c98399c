#include "fuzz/excuses.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool only_yaml_text_differs(const Disagreement& seen) {
  return seen.query.render_format() == "yaml" && seen.puppet.value && seen.ours.value &&
         to_json(*seen.puppet.value) == to_json(*seen.ours.value);
}

bool yaml_shows_sensitive(const Disagreement& seen) {
  return only_yaml_text_differs(seen) && mentions(*seen.puppet.output, "PSensitiveType::Sensitive");
}

bool type_alias_crashes_puppet(const Disagreement& seen) {
  return has_flag(seen.query.arguments, "--type") &&
         seen.puppet.message.starts_with("private method `load' called for #<Puppet::Parser::Scope");
}

bool both_explain(const Disagreement& seen) {
  return seen.query.explains() && seen.puppet.output && seen.ours.output;
}

Value without_value_fields(const Value& tree) {
  if (tree.is_array()) {
    Array branches;
    for (const Value& branch : tree.as_array()) branches.push_back(without_value_fields(branch));
    return branches;
  }
  if (!tree.is_hash()) return tree;
  Hash fields;
  for (const auto& [name, field] : tree.as_hash())
    fields.set(name, name == "value" ? Value() : without_value_fields(field));
  return fields;
}

/// An explanation without the values that it shows on the way. The last one stays, since that is the answer.
std::string without_interim_values(const std::string& explanation, bool is_json) {
  const std::size_t last = explanation.rfind(is_json ? "\"value\":" : "Merged result: ");
  if (last == std::string::npos) return explanation;
  if (is_json) return to_json(without_value_fields(parse_json(explanation))) + explanation.substr(last);
  std::string steps;
  for (const std::string& line : split(explanation.substr(0, last), '\n')) {
    // Each step starts with a capital, and no line of a value does.
    const std::string_view words = trim(line);
    if (words.empty() || std::isupper(static_cast<unsigned char>(words.front())) == 0) continue;
    steps += line.substr(0, std::min(line.find(" value: "), line.find(" result: "))) + '\n';
  }
  return steps + explanation.substr(last);
}

/// Puppet overwrites the name at the start of a convert_to array with the type, which then shows as a Ruby object.
std::string without_conversion_types(const std::string& explanation) {
  std::vector<std::string> lines = split(explanation, '\n');
  for (std::size_t line = 1; line < lines.size(); ++line) {
    if (lines[line - 1].ends_with("\"convert_to\" => [")) lines[line].clear();
  }
  return join(lines, "\n");
}

bool same_but_for_changed_values(std::string puppet, std::string ours, bool is_json) {
  if (mentions(puppet, "#<Puppet::Pops::Types::")) {
    puppet = without_conversion_types(puppet);
    ours = without_conversion_types(ours);
  }
  const bool merges_deep = mentions(ours, is_json ? "deep\"" : "deep\n");
  return puppet == ours ||
         (merges_deep && without_interim_values(puppet, is_json) == without_interim_values(ours, is_json));
}

bool puppet_changed_a_shown_value(const Disagreement& seen) {
  return both_explain(seen) &&
         same_but_for_changed_values(*seen.puppet.output, *seen.ours.output, seen.query.render_format() == "json");
}

/// Whether each line is equal, or differs only where Puppet's shows Ruby objects.
bool same_but_for_ruby_objects(const std::string& puppet_text, const std::string& our_text) {
  const auto same_line = [](std::string_view puppet, std::string_view ours) {
    const std::size_t first = puppet.find("#<Puppet::Pops::");
    if (first == std::string_view::npos) return puppet == ours;
    return ours.starts_with(puppet.substr(0, first)) && ours.ends_with(puppet.substr(puppet.rfind('>') + 1));
  };
  return std::ranges::equal(split(puppet_text, '\n'), split(our_text, '\n'), same_line);
}

/// An explanation, cut around the text of the error that ended its lookup.
struct EndedExplanation {
  std::string steps;
  std::string error;

  EndedExplanation(const std::string& explanation, bool is_json) {
    std::size_t start = 0;
    std::size_t end = std::string::npos;
    if (is_json) {
      constexpr std::string_view field = "\"texts\":[\"";
      const std::size_t texts = explanation.rfind(field);
      start = texts == std::string::npos ? explanation.size() : texts + field.size();
      end = start;
      while (end < explanation.size() && explanation[end] != '"') end += explanation[end] == '\\' ? 2 : 1;
    } else {
      // The last search is indented under its heading, and the error by one space at most.
      const std::size_t heading = explanation.rfind("\nSearching for ") + 1;
      start = explanation.find('\n', heading) + 1;
      while (explanation.compare(start, 2, "  ") == 0) start = explanation.find('\n', start) + 1;
    }
    error = explanation.substr(start, end - start);
    steps = std::string(explanation).erase(start, error.size());
  }
};

bool only_an_explained_error_differs(const Disagreement& seen) {
  if (!both_explain(seen)) return false;
  const bool is_json = seen.query.render_format() == "json";
  const EndedExplanation puppet(*seen.puppet.output, is_json);
  const EndedExplanation ours(*seen.ours.output, is_json);
  if (puppet.error.empty() || ours.error.empty() || mentions(puppet.error + ours.error, "did not find a value")) {
    return false;
  }
  if (!same_but_for_changed_values(puppet.steps, ours.steps, is_json) &&
      !same_but_for_ruby_objects(puppet.steps, ours.steps)) {
    return false;
  }
  const std::string kind = classify_puppet_error(puppet.error);
  if (kind != "other" && kind == classify_puppet_error(ours.error)) return true;
  // Our words are our own, so only the lookup itself tells the kind of our error.
  ScenarioQuery plain = seen.query;
  std::erase_if(plain.arguments, [](const std::string& word) { return word.starts_with("--explain"); });
  const Answer failure = seen.ask_ours(plain);
  return failure.outcome == Outcome::error && error_kind_accepts(kind, failure.error_kind);
}

bool yaml_shows_ruby_objects(const Disagreement& seen) {
  return only_yaml_text_differs(seen) && mentions(to_json(*seen.puppet.value), "{\"$rich\":") &&
         mentions(*seen.puppet.output, "!ruby/");
}

bool named_config_is_absent(const Disagreement& seen) {
  const std::vector<std::string>& words = seen.query.arguments;
  const auto flag = std::ranges::find(words, "--hiera_config");
  return flag != words.end() && flag + 1 != words.end() && seen.ours.error_kind == "config" &&
         seen.ours.message.ends_with(replace_all(flag[1], root_token, "") + ": there is no such file");
}

bool needs_a_ruby_backend(const Disagreement& seen) {
  return seen.ours.error_kind == "config" && mentions(seen.ours.message, "the Hiera 3 backend '");
}

bool puppet_prints_an_address(const Disagreement& seen) {
  if (!seen.puppet.output || !seen.ours.output) return false;
  const bool values_differ =
      seen.puppet.value && seen.ours.value && to_json(*seen.puppet.value) != to_json(*seen.ours.value);
  const auto text_of = [&](const Answer& answer) { return values_differ ? to_json(*answer.value) : *answer.output; };
  return same_but_for_ruby_objects(text_of(seen.puppet), text_of(seen.ours));
}

/// A knockout prefix is a pattern, which can match a value's own text and not the Ruby object that Puppet shows for it.
bool only_our_text_is_knocked_out(const Disagreement& seen) {
  ScenarioQuery plain = seen.query;
  const auto sets_prefix = [](const std::string& word) { return word.starts_with("--knock-out-prefix="); };
  if (!seen.puppet.output || !mentions(*seen.puppet.output, "#<Puppet::Pops::") ||
      std::erase_if(plain.arguments, sets_prefix) == 0) {
    return false;
  }
  return puppet_prints_an_address({plain, seen.puppet, seen.ask_ours(plain), seen.ask_ours});
}

bool hocon_lacks_a_class(const Disagreement& seen) {
  return mentions(seen.puppet.message, "uninitialized constant Hocon::Impl::ConfigDelayedMergeObject");
}

struct Excuse {
  std::string_view slug;
  bool (*applies)(const Disagreement&);
};

constexpr std::array excuses{
    Excuse{"render-yaml-sensitive-redacted", yaml_shows_sensitive},
    Excuse{"render-yaml-equivalent-not-identical", yaml_shows_ruby_objects},
    Excuse{"v3-ruby-backend-unavailable", needs_a_ruby_backend},
    Excuse{"missing-config-raises", named_config_is_absent},
    Excuse{"puppet-crashes-hyera-answers", type_alias_crashes_puppet},
    Excuse{"puppet-mutates-values", puppet_changed_a_shown_value},
    Excuse{"error-message-text", only_an_explained_error_differs},
    Excuse{"rich-value-inspection", puppet_prints_an_address},
    Excuse{"rich-value-inspection", only_our_text_is_knocked_out},
    Excuse{"hocon-load-order", hocon_lacks_a_class},
};

}  // namespace

std::optional<std::string> excuse_for(const Disagreement& disagreement) {
  if (disagreement.ours.outcome > Outcome::error) return std::nullopt;
  for (const Excuse& excuse : excuses) {
    if (excuse.applies(disagreement)) return std::string(excuse.slug);
  }
  return std::nullopt;
}

std::vector<std::string> excusing_slugs() {
  std::vector<std::string> slugs;
  slugs.reserve(excuses.size());
  for (const Excuse& excuse : excuses) slugs.emplace_back(excuse.slug);
  return slugs;
}

}  // namespace hierax::harness
