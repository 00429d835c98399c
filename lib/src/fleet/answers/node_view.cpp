#include "fleet/answers/node_view.h"

#include <algorithm>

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
    if (source.listing) names.insert(names.end(), source.listing->keys.begin(), source.listing->keys.end());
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

NodeView::NodeView(const Fleet& fleet, const NodeFile& node, ResolverOptions options, const Codebase* codebase,
                   const NodeView* same_node)
    : fleet_(fleet),
      regex_budget_(fleet.site().options().limits),
      classified_(same_node != nullptr ? same_node->classified_ : fleet.state().classifier.classify(node)),
      scope_(classified_.scope),
      code_((codebase != nullptr ? *codebase : fleet.state().codebase).of(scope_.environment())),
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
  if (!faults_.empty()) sweeping_error_ = outcome_of([&] { return Traced{resolver_.lookup_options()}; }).error;
}

ResolverOptions NodeView::with_manifests(ResolverOptions options) const {
  options.has_partial_facts = options.has_partial_facts || classified_.has_partial_facts;
  if (code_ == nullptr) return options;
  options.variables_are_fixed = true;
  options.variables = [this, keeps_unknowns = options.unknowns](std::string_view name) -> std::optional<Value> {
    std::optional<Value> value = variable_of_manifests(name);
    return value && value->has_mark(Value::unknown) && !keeps_unknowns ? std::nullopt : value;
  };
  return options;
}

std::optional<Value> NodeView::variable_of_manifests(std::string_view name) const {
  const std::string_view unqualified = name.substr(name.starts_with("::") ? 2 : 0);
  if (scope_.find(unqualified) != nullptr || !code_->may_set(unqualified)) return std::nullopt;
  if (!variables_) variables_ = evaluate({.only_variables = true});
  std::optional<Value> value = variable_after(*variables_, name);
  // It may come from a class. Where facts are missing, they are the likelier cause, and not worth a whole evaluation.
  if (value && value->has_mark(Value::unknown) && !classified_.has_partial_facts)
    return variable_after(*evaluation(), name);
  return value;
}

manifests::Evaluation NodeView::evaluate(Extent extent) const {
  const ResolverOptions options{.unknowns = true,
                                .has_partial_facts = options_.has_partial_facts,
                                .merge_for = [this](const std::string& key) { return fleet_.merge_for(key); }};
  return compile(code_->code(), fleet_.site(), scope_, options, classified_.classes, std::move(extent));
}

bool NodeView::any_code_may_read(const std::string& key) const {
  return code_ == nullptr || code()->index().may_read(key) || !code()->has_module(manifests::module_of(key));
}

bool NodeView::has_own_code() const {
  return code_ != nullptr && classified_.host_name && (code()->has_main_manifest() || !classified_.classes.empty());
}

bool NodeView::may_read(const std::string& key) const {
  return any_code_may_read(key) && (!has_own_code() || evaluation()->may_read(key));
}

std::set<std::string> NodeView::keys_read_among(const std::set<std::string>& keys) const {
  std::set<std::string> read = keys;
  std::erase_if(read, [&](const std::string& key) { return !any_code_may_read(key); });
  if (read.empty() || !has_own_code()) return read;
  std::optional<manifests::Evaluation> partial;
  const manifests::Evaluation& made =
      evaluation_ ? *evaluation_ : partial.emplace(evaluate({.until_read = {read.begin(), read.end()}}));
  std::erase_if(read, [&](const std::string& key) { return !made.may_read(key); });
  return read;
}

const std::vector<std::string>& NodeView::keys() const {
  if (!keys_) keys_ = sorted_keys(survey_);
  return *keys_;
}

const manifests::Evaluation* NodeView::evaluation() const {
  if (code_ == nullptr) return nullptr;
  if (!evaluation_) evaluation_ = evaluate({});
  return &*evaluation_;
}

const std::map<std::string, Merges>& NodeView::own_merges() const {
  if (own_merges_) return *own_merges_;
  std::map<std::string, Merges> merges;
  for (const manifests::LookupMade& made : evaluation()->lookups) {
    if (!made.key.is_literal()) continue;
    add_merge(merges[lookup::root_of(made.key.parts.front()).value_or("")], code_->merge_of(made.form, made.merge));
  }
  return own_merges_.emplace(std::move(merges));
}

Merges NodeView::merges_of(const std::string& key) const {
  if (std::optional<Merge> chosen = fleet_.merge_for(key); chosen || code_ == nullptr) return {std::move(chosen)};
  Merges merges;
  code_->add_merges_of(key, merges);
  if (classified_.host_name && (merges.size() > 1 || code_->may_compute_merge_of(key))) {
    const auto own = own_merges().find(key);
    merges = own != own_merges().end() ? own->second : Merges();
    code_->add_merges_of(key, merges);
  }
  if (merges.empty()) merges.emplace_back();
  return merges;
}

std::optional<Merge> NodeView::first_merge_of(const std::string& key) const {
  return code_ == nullptr ? fleet_.merge_for(key) : merges_of(key).front();
}

std::set<std::string> NodeView::keys_merged_by_compile() const {
  std::set<std::string> keys;
  if (code_ == nullptr || !classified_.host_name || !code_->computes_merges()) return keys;
  for (const auto& [key, merges] : own_merges()) {
    if (std::ranges::any_of(merges, [](const std::optional<Merge>& merge) { return merge.has_value(); }))
      keys.insert(key);
  }
  return keys;
}

void NodeView::count_answer(std::uint64_t size) const {
  const Limits& limits = resolver_.site().options().limits;
  answers_size_ += std::min(size, limits.node_answers_size + 1);
  if (answers_size_ > limits.node_answers_size) {
    throw limit_error("the node's answers are too large together", limits, &Limits::node_answers_size);
  }
}

Outcome NodeView::counted(Outcome outcome) const {
  if (outcome.value) count_answer(outcome.value->expanded_size());
  return outcome;
}

}  // namespace hierax::fleet
