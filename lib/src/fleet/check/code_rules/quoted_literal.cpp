// quoted-literal: the text 'false' is true in a condition, and YAML has no `undef`. Where a type refuses the text, that
// is a wrong-type instead.

#include "fleet/check/code_rules/code_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_quoted_literals(const Inventory& inventory, Drafts& drafts) {
  for_each_parameter_value(inventory, [&](const SiteFile& file, const Hash::Entry& entry,
                                          const manifests::Parameter& parameter, const manifests::Code& code) {
    const std::string text = entry.value.is_string() ? ascii_lower(entry.value.as_string()) : "";
    const bool is_false = text == "false";
    if (file.is_secret || (!is_false && text != "undef" && text != "nil")) return;
    const std::optional<Type>& type = code.type(parameter.type.empty() ? "Any" : parameter.type);
    // A type that lists the word, as Enum['true', 'false'] does, means it.
    if (!type || !type->matches(entry.value) || !type->matches("other")) return;
    const bool has_boolean_default = parameter.default_text == "true" || parameter.default_text == "false";
    const bool is_meant_otherwise =
        is_false ? has_boolean_default || (!parameter.type.empty() && type->matches(false) && !type->matches(Hash()))
                 : type->matches(Value());
    if (!is_meant_otherwise) return;
    drafts.push_back({.rule = rule::quoted_literal,
                      .position = position_in(file.path, entry.value),
                      .key = entry.key.as_string(),
                      .message = fmt::format("'{}' gets the text '{}', which counts as true in a condition",
                                             entry.key.as_string(), entry.value.as_string()),
                      .fix = is_false ? "remove the quotes" : "write ~ for undef",
                      .quotes_value = true});
  });
}

}  // namespace hierax::fleet::lint
