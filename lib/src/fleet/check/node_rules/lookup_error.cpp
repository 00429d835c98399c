// lookup-error: what makes `puppet lookup` fail, or a file that cannot be read.

#include "fleet/check/node_rules/node_rules.h"
#include "fleet/model/state.h"
#include "support/text.h"

namespace hierax::fleet::lint {

Draft lookup_error(const Fleet& fleet, const Error& error, const Position& fallback, const std::string& key) {
  const std::string cause = fleet.state().explain(error);
  return {.rule = rule::lookup_error,
          .position = error.path().empty() ? fallback : error.position(),
          .key = key,
          .subject = error.message(),
          .message = key.empty() ? cause : fmt::format("the lookup of '{}' fails: {}", key, cause),
          .quotes_value = error.kind() == ErrorKind::interpolation || error.kind() == ErrorKind::lookup};
}

LookupErrors::LookupErrors(const NodeContext& context, Drafts& drafts) : context_(context), drafts_(drafts) {
  for (const Error& fault : context.view.faults()) add_sweeping_fault(fault, {context.node.path}, "");
  if (has_sweeping_fault()) return;
  try {
    context.view.resolver().lookup_options();
  } catch (const Error& error) {
    add_sweeping_fault(error, context.first_definition("lookup_options"), "lookup_options");
  }
}

void LookupErrors::add(const std::string& key, const Error& error) {
  const bool is_reported = error.path().empty() ? has_sweeping_fault() : sweeping_faults_.contains(error.position());
  if (!is_reported) drafts_.push_back(lookup_error(context_.fleet, error, context_.first_definition(key), key));
}

void LookupErrors::add_sweeping_fault(const Error& error, const Position& fallback, const std::string& key) {
  drafts_.push_back(lookup_error(context_.fleet, error, fallback, key));
  drafts_.back().quotes_value = false;  // these errors withhold a secret by themselves
  sweeping_faults_.insert(drafts_.back().position);
}

}  // namespace hierax::fleet::lint
