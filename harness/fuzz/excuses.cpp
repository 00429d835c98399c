#include "fuzz/excuses.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "value/text.h"

namespace hierax::harness {
namespace {

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool only_yaml_text_differs(const Disagreement& seen) {
  return seen.question.render_format() == "yaml" && seen.puppet.value && seen.ours.value &&
         to_json(*seen.puppet.value) == to_json(*seen.ours.value);
}

bool yaml_shows_sensitive(const Disagreement& seen) {
  return only_yaml_text_differs(seen) && mentions(*seen.puppet.output, "PSensitiveType::Sensitive");
}

bool type_alias_crashes_puppet(const Disagreement& seen) {
  return has_flag(seen.question.arguments, "--type") &&
         seen.puppet.message.starts_with("private method `load' called for #<Puppet::Parser::Scope");
}

bool both_explain(const Disagreement& seen) {
  return seen.question.explains() && seen.puppet.output && seen.ours.output;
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

bool deep_merge_changed_a_shown_value(const Disagreement& seen) {
  const bool is_json = seen.question.render_format() == "json";
  return both_explain(seen) && (mentions(*seen.ours.output, is_json ? "deep\"" : "deep\n")) &&
         without_interim_values(*seen.puppet.output, is_json) == without_interim_values(*seen.ours.output, is_json);
}

/// Whether two explanations end in errors of one kind, and differ only in how they word them.
bool only_an_explained_error_differs(const Disagreement& seen) {
  if (!both_explain(seen)) return false;
  Question plain = seen.question;
  std::erase_if(plain.arguments, [](const std::string& word) { return word.starts_with("--explain"); });
  const Answer failure = seen.ask_ours(plain);
  if (failure.outcome != Outcome::error) return false;

  const std::string quoted = to_json(failure.message);
  const std::string message = seen.question.render_format() == "json" ? quoted : failure.message;
  const std::string_view ours = *seen.ours.output;
  std::string_view puppet = *seen.puppet.output;
  const std::size_t at = ours.rfind(message);
  if (at == std::string_view::npos || !puppet.starts_with(ours.substr(0, at))) return false;
  puppet.remove_prefix(at);
  return !puppet.starts_with(' ') && !mentions(puppet, "did not find a value") &&
         puppet.ends_with(ours.substr(at + message.size())) &&
         error_kind_accepts(classify_puppet_error(puppet), failure.error_kind);
}

struct Excuse {
  std::string_view slug;
  bool (*applies)(const Disagreement&);
};

constexpr std::array excuses{
    Excuse{"render-yaml-sensitive-redacted", yaml_shows_sensitive},
    Excuse{"puppet-crashes-hyera-answers", type_alias_crashes_puppet},
    Excuse{"puppet-mutates-values", deep_merge_changed_a_shown_value},
    Excuse{"error-message-text", only_an_explained_error_differs},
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
  for (const Excuse& excuse : excuses) slugs.emplace_back(excuse.slug);
  return slugs;
}

}  // namespace hierax::harness
