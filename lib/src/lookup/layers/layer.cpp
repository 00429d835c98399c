#include "lookup/layers/layer.h"

#include <algorithm>

#include "lookup/search.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

/// The locations that have the key, or null if each must be asked. Asking each file of a glob for each of their keys
/// would take quadratic time.
const std::vector<Location*>* holders_of(std::string_view key, ResolvedEntry& entry) {
  static const std::vector<Location*> none;
  if (!entry.locations_by_key) {
    if (!std::ranges::all_of(entry.locations, &Location::keys)) return nullptr;
    entry.locations_by_key.emplace();
    for (Location& location : entry.locations) {
      for (const Hash::Entry& definition : *location.keys()) {
        if (definition.key.is_string()) (*entry.locations_by_key)[definition.key.as_string()].push_back(&location);
      }
    }
  }
  const auto found = entry.locations_by_key->find(key);
  return found != entry.locations_by_key->end() ? &found->second : &none;
}

std::optional<Value> search_entry(ResolvedEntry& entry, const Key& key, const merge::Strategy& strategy,
                                  Invocation& invocation) {
  const Observed step(invocation,
                      [&] { return Step{Step::Kind::entry, "Hierarchy entry \"" + entry.declared->name + '"'}; });
  // The index pays off only over many lookups.
  constexpr std::size_t many = 16;
  if (entry.locations.size() > many && invocation.node.call_number() > many && invocation.explainer == nullptr &&
      !key.root().empty()) {
    if (const std::vector<Location*>* holders = holders_of(key.root(), entry)) {
      return search(*holders, entry.location_count, strategy, invocation,
                    [&](Location* location) { return location->lookup(key, entry, invocation); });
    }
  }
  return search(entry.locations, entry.location_count, strategy, invocation,
                [&](Location& location) { return location.lookup(key, entry, invocation); });
}

std::optional<Value> search_entries(std::vector<ResolvedEntry>& entries, const Key& key,
                                    const merge::Strategy& strategy, Invocation& invocation) {
  if (entries.empty()) invocation.report(Event::not_found, key.text());
  return search(entries, entries.size(), strategy, invocation, [&](ResolvedEntry& entry) -> std::optional<Value> {
    if (entry.locations.empty() && invocation.explainer == nullptr) return std::nullopt;
    return search_entry(entry, key, strategy, invocation);
  });
}

}  // namespace

std::vector<ResolvedEntry>& Layer::hierarchy(const Invocation& invocation) {
  NodeState& node = invocation.node;
  if (is_resolved_ && (variables_.empty() || has_same_variables(node))) return hierarchy_;
  if (is_resolved_ && invocation.explainer != nullptr) {
    invocation.explainer->note(
        "Hiera configuration recreated due to change of scope variables used in interpolation expressions");
  }
  is_resolved_ = false;
  variables_.clear();
  checked_call_ = node.call_number();
  // Paths see neither the query's overrides nor its explanation.
  Invocation apart(node, invocation.finder);
  if (node.mode().variables && !node.mode().variables_are_fixed) apart.variables_read = &variables_;
  apart.setting.hiera3_scope = config_->version == 3;
  apart.warns_about_site = true;
  hierarchy_ = resolve_hierarchy(*config_, config_->hierarchy, module_, apart);
  if (config_->default_hierarchy)
    default_hierarchy_ = resolve_hierarchy(*config_, *config_->default_hierarchy, module_, apart);
  is_resolved_ = true;
  return hierarchy_;
}

std::vector<ResolvedEntry>& Layer::default_hierarchy(const Invocation& invocation) {
  hierarchy(invocation);
  return default_hierarchy_;
}

std::optional<Value> Layer::lookup(const Key& key, const merge::Strategy& strategy, Invocation& invocation) {
  const Observed observed(invocation, [&] { return step(); });
  return search_entries(hierarchy(invocation), key, strategy, invocation);
}

std::optional<Value> Layer::lookup_in_defaults(const Key& key, const merge::Strategy& strategy,
                                               Invocation& invocation) {
  std::vector<ResolvedEntry>& entries = default_hierarchy(invocation);
  if (entries.empty()) return search_entries(entries, key, strategy, invocation);
  return within_layer(invocation, key, false, [&] {
    const Observed observed(invocation, [&] { return step(); });
    return search_entries(entries, key, strategy, invocation);
  });
}

bool Layer::has_same_variables(const NodeState& node) {
  if (std::exchange(checked_call_, node.call_number()) == node.call_number()) return true;
  return std::ranges::all_of(variables_, [&](const auto& read) { return node.variable(read.first) == read.second; });
}

Step Layer::step() const {
  const std::string owner = kind_ == config::Layer::global        ? "Global"
                            : kind_ == config::Layer::environment ? "Environment"
                                                                  : fmt::format("Module \"{}\"", module_);
  return {Step::Kind::layer, fmt::format("{} Data Provider (hiera configuration version {})", owner, config_->version),
          config_->path, module_.empty() ? Value() : Value(module_)};
}

}  // namespace hierax::lookup
