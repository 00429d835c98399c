#include "fleet/answers/node_view.h"

#include <algorithm>

#include "support/limit_error.h"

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

NodeView::NodeView(const Fleet& fleet, const NodeFile& node, ResolverOptions options)
    : regex_budget_(fleet.site().options().limits), resolver_(fleet.resolver(node, std::move(options))) {
  try {
    survey_ = resolver_.survey();
  } catch (const Error& error) {
    faults_.push_back(error);
  }
  for (const DataSource& source : survey_.sources) {
    if (source.error) faults_.push_back(*source.error);
  }
  keys_ = sorted_keys(survey_);
}

Outcome NodeView::counted(Outcome outcome) const {
  const Limits& limits = resolver_.site().options().limits;
  if (outcome.value) answers_size_ += std::min(outcome.value->expanded_size(), limits.node_answers_size + 1);
  if (answers_size_ <= limits.node_answers_size) return outcome;
  throw limit_error("the node's answers are too large together", limits, &Limits::node_answers_size);
}

}  // namespace hierax::fleet
