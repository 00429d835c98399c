// missing-class: a name in a list of classes, or in a manifest, that its installed module does not define as a class.

#include "fleet/check/code_rules/code_rules.h"
#include "lookup/key.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

const Value* find_class_name(const Value& value, const std::string& name) {
  check_stack_room();
  if (value.is_string()) {
    const std::string written = ascii_lower(value.as_string());
    return written == name || written == fmt::format("::{}", name) ? &value : nullptr;
  }
  const Value* found = nullptr;
  if (value.is_array()) {
    for (const Value& element : value.as_array()) found = found != nullptr ? found : find_class_name(element, name);
  } else if (value.is_hash()) {
    for (const auto& [key, member] : value.as_hash()) {
      for (const Value* part : {&key, &member}) found = found != nullptr ? found : find_class_name(*part, name);
    }
  }
  return found;
}

std::optional<Position> where_listed(const NodeContext& context, const std::string& key, const std::string& name) {
  const std::vector<Occurrence>& occurrences = context.occurrences(key);
  for (const Occurrence& occurrence : occurrences) {
    const Value* written = find_class_name(occurrence.entry->value, name);
    if (written != nullptr) return position_in(context.sources()[occurrence.source].location, *written);
  }
  // The name was interpolated.
  return occurrences.empty() ? std::nullopt : std::optional(context.first_definition(key));
}

}  // namespace

void find_missing_classes(const NodeContext& context, Drafts& drafts) {
  for (const manifests::Failure& failure : context.evaluation->failures) {
    if (failure.kind != manifests::Failure::Kind::missing_class) continue;
    const std::string key = failure.listed_by.empty() ? "" : lookup::root_of(failure.listed_by).value_or("");
    const std::optional<Position> listing = where_listed(context, key, failure.subject);
    // A branch that only may run is often there for a system that the module does not serve.
    if (!listing && failure.certainty != manifests::Certainty::must) continue;
    const bool is_defined_type = context.readers->index().defined_types.contains(failure.subject);
    const std::optional<std::string> meant = context.readers->class_speller().nearest(failure.subject);
    drafts.push_back({.rule = rule::missing_class,
                      .position = listing.value_or(failure.position),
                      .key = key,
                      .subject = failure.subject,
                      .message = is_defined_type ? fmt::format("'{}' is a defined type, not a class", failure.subject)
                                                 : fmt::format("there is no class '{}'", failure.subject),
                      .fix = is_defined_type ? "declare it as a resource in a class"
                             : meant         ? did_you_mean(*meant)
                                             : "",
                      .quotes_value = true});
  }
}

}  // namespace hierax::fleet::lint
