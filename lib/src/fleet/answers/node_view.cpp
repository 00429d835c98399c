#include "fleet/answers/node_view.h"

#include <algorithm>

#include "fleet/answers/secrets.h"
#include "fleet/model/state.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

template <class Ask>
Outcome outcome_of(const Ask& ask) {
  try {
    return {ask()};
  } catch (const Error& error) {
    return {{}, error};
  } catch (const ArgumentError& error) {
    // The key came from a data file, so a key that no lookup can name is the data's fault.
    return {{}, LookupError(error.what())};
  }
}

Error fault_of(const DataSource& source, const Site& site) {
  const Error& error = *source.error;
  const std::string& name = source.function;
  if (name.empty() || site.options().backends.find(name) != nullptr || Backends::built_in().find(name) != nullptr) {
    return error;
  }
  return {error.kind(), fmt::format("{}; to do without it, use --skip-backend {}", error.message(), name),
          error.position()};
}

std::vector<std::string> sorted_keys(const Survey& survey) {
  std::vector<std::string_view> names;
  for (const DataSource& source : survey.sources) {
    if (!source.data.is_hash()) continue;
    for (const auto& [key, value] : source.data.as_hash()) {
      if (key.is_string() && key.as_string() != "lookup_options") names.emplace_back(key.as_string());
    }
  }
  std::ranges::sort(names);
  return {names.begin(), std::unique(names.begin(), names.end())};
}

}  // namespace

Outcome find_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge) {
  const std::string name = quote_key(key);
  return outcome_of([&] { return Traced{merge ? resolver.find(name, {.merge = merge}) : resolver.find(name)}; });
}

Outcome trace_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge) {
  return outcome_of([&] { return resolver.trace(quote_key(key), {.merge = merge}); });
}

NodeView::NodeView(const Fleet& fleet, const NodeFile& node)
    : fleet_(fleet), resolver_(fleet.site(), fleet.scope(node)) {
  try {
    survey_ = resolver_.survey();
  } catch (const Error& error) {
    faults_.push_back(error);
  }
  for (const DataSource& source : survey_.sources) {
    has_secret_source_ = has_secret_source_ || source.secret;
    if (source.error) faults_.push_back(fault_of(source, fleet.site()));
  }
  keys_ = sorted_keys(survey_);
}

Outcome NodeView::concealed(const std::string& key, Outcome outcome) {
  if (!has_secret_source_) return outcome;
  if (!veiled_resolver_) veiled_resolver_.emplace(fleet_.state().veiled_site, resolver_.scope());
  Outcome veiled = trace_key(*veiled_resolver_, key, fleet_.merge_for(key));
  outcome.warnings = std::move(veiled.warnings);
  if (outcome.value) {
    outcome.value = veiled.value ? conceal(*outcome.value, *veiled.value) : Value::sensitive(*outcome.value);
  }
  // Only what happens after decryption can quote a secret, as the name of an undefined variable in it would.
  const bool may_quote_secret = outcome.error && outcome.error->kind() != ErrorKind::backend &&
                                (!veiled.error || veiled.error->message() != outcome.error->message());
  if (may_quote_secret) {
    outcome.error = Error(outcome.error->kind(), "the cause involves a decrypted value; 'hierax lookup' shows it",
                          outcome.error->position());
  }
  return outcome;
}

}  // namespace hierax::fleet
