// null-gives-default: when Hiera gives undef, Puppet takes the parameter's default, so data cannot unset a parameter.

#include "fleet/check/code_rules/code_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_nulls_that_give_defaults(const Inventory& inventory, Drafts& drafts) {
  for_each_parameter_value(inventory, [&](const SiteFile& file, const Hash::Entry& entry,
                                          const manifests::Parameter& parameter, const manifests::Code& code) {
    const std::string& fallback = parameter.default_text;
    if (!entry.value.is_undef() || !file.module.empty() || fallback.empty() || fallback == "undef") return;
    // A computed default may be undef. And where undef is no value of the type, the default was probably meant.
    const std::optional<Type>& type = code.type(parameter.type.empty() ? "Any" : parameter.type);
    const bool is_computed = fallback.starts_with('$') || fallback.ends_with(')');
    const bool is_empty = fallback == "[]" || fallback == "{}" || fallback == "''" || fallback == "false";
    const bool is_proven = !is_computed && !is_empty && type && type->matches(Value());
    drafts.push_back({.rule = rule::null_gives_default,
                      .position = position_in(file.path, entry.key),
                      .key = entry.key.as_string(),
                      .message = fmt::format("a null does not unset '{}': it gives the default at {}",
                                             entry.key.as_string(), place_name(inventory.fleet, parameter.position)),
                      .fix = "give a value, or make that default undef",
                      .at_most = is_proven ? Severity::error : Severity::note});
  });
}

}  // namespace hierax::fleet::lint
