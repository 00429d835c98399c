// interpolated-sensitive: lookup() in a string gives "Sensitive [value redacted]", and the node writes that to its
// files.

#include "fleet/check/node_rules/node_rules.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::fleet::lint {
namespace {

/// "Sensitive", "Deferred" or "".
std::string_view opaque_type_of(const Resolver& resolver, std::string_view name) {
  try {
    const std::optional<Value> value = resolver.find(name);
    if (value && value->contains_sensitive()) return "Sensitive";
    return value && value->type_name() == "Deferred" ? "Deferred" : "";
  } catch (const Error&) {
    return "";  // a lookup-error, if the node comes to it
  } catch (const ArgumentError&) {
    return "";
  }
}

}  // namespace

void find_interpolated_sensitives(const NodeContext& context, const Outcome& outcome, Drafts& drafts) {
  if (outcome.keys.size() < 2) return;
  // The keys that it interpolates get their own turn.
  for (const Occurrence& occurrence : context.occurrences(outcome.keys.front())) {
    const Position definition = context.position_of(occurrence);
    for_each_interpolation(occurrence.entry->value, [&](const Template::Part& part, const Value& text) {
      if (!part.is_lookup() || part.function == "alias") return;
      const std::string_view type = opaque_type_of(context.view.resolver(), part.argument);
      if (type.empty()) return;
      drafts.push_back(
          {.rule = rule::interpolated_sensitive,
           .position = position_in(definition.path, text),
           .key = outcome.keys.front(),
           .subject = std::string(part.argument),
           .message = fmt::format("'{}' is {}, so the text gets a label in place of its value", part.argument, type),
           .fix = text.as_template().is_one_part() ? "use alias()" : "build the text in a manifest",
           .quotes_value = true});
    });
  }
}

}  // namespace hierax::fleet::lint
