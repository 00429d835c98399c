#include "fleet/answers/node_view.h"

#include <algorithm>

#include "fleet/compile/compile.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "fleet/model/state.h"
#include "lookup/key.h"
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
    : fleet_(fleet),
      regex_budget_(fleet.site().options().limits),
      classified_(fleet.state().classifier.classify(node)),
      scope_(classified_.scope),
      code_(fleet.state().codebase.of(scope_.environment())),
      options_(with_caller_variables(node, with_manifests(std::move(options)))),
      resolver_(fleet.site(), scope_, options_) {
  try {
    survey_ = resolver_.survey();
  } catch (const Error& error) {
    faults_.push_back(error);
  }
  for (const DataSource& source : survey_.sources) {
    if (source.error) faults_.push_back(*source.error);
  }
}

ResolverOptions NodeView::with_manifests(ResolverOptions options) const {
  options.has_partial_facts = options.has_partial_facts || classified_.has_partial_facts;
  if (code_ == nullptr) return options;
  options.variables_are_fixed = true;
  options.variables = [this, keeps_unknowns = options.unknowns](std::string_view name) -> std::optional<Value> {
    if (scope_.find(name.substr(name.starts_with("::") ? 2 : 0)) != nullptr) return std::nullopt;
    std::optional<Value> value = variable_after(*evaluation(), name);
    return value && value->has_mark(Value::unknown) && !keeps_unknowns ? std::nullopt : value;
  };
  return options;
}

const std::vector<std::string>& NodeView::keys() const {
  if (!keys_) keys_ = sorted_keys(survey_);
  return *keys_;
}

const manifests::Evaluation* NodeView::evaluation() const {
  if (code_ == nullptr) return nullptr;
  if (evaluation_) return &*evaluation_;
  const ResolverOptions options{.unknowns = true,
                                .has_partial_facts = options_.has_partial_facts,
                                .merge_for = [this](const std::string& key) { return fleet_.merge_for(key); }};
  evaluation_ = compile(code_->code(), fleet_.site(), scope_, options, classified_.classes);
  for (const manifests::LookupMade& made : evaluation_->lookups) {
    if (made.key.is_literal()) add_merge(own_merges_[lookup::root_of(made.key.parts.front()).value_or("")], made.merge);
  }
  return &*evaluation_;
}

Merges NodeView::merges_of(const std::string& key) const {
  if (std::optional<Merge> chosen = fleet_.merge_for(key); chosen || code_ == nullptr) return {std::move(chosen)};
  evaluation();
  const auto own = own_merges_.find(key);
  Merges merges = own != own_merges_.end() ? own->second : Merges();
  code_->add_merges_of(key, merges);
  if (merges.empty()) merges.emplace_back();
  return merges;
}

std::optional<Merge> NodeView::first_merge_of(const std::string& key) const {
  return code_ == nullptr ? fleet_.merge_for(key) : merges_of(key).front();
}

std::set<std::string> NodeView::keys_merged_by_compile() const {
  evaluation();
  std::set<std::string> keys;
  for (const auto& [key, merges] : own_merges_) {
    if (std::ranges::any_of(merges, &std::optional<Merge>::has_value)) keys.insert(key);
  }
  return keys;
}

Outcome NodeView::counted(Outcome outcome) const {
  const Limits& limits = resolver_.site().options().limits;
  if (outcome.value) answers_size_ += std::min(outcome.value->expanded_size(), limits.node_answers_size + 1);
  if (answers_size_ <= limits.node_answers_size) return outcome;
  throw limit_error("the node's answers are too large together", limits, &Limits::node_answers_size);
}

}  // namespace hierax::fleet
