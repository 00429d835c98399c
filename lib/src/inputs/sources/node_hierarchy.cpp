#include "inputs/sources/node_hierarchy.h"

#include <algorithm>

#include "lookup/key.h"
#include "ruby/regex.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::inputs {
namespace {

using Origin = InputProvenance::Origin;

const Hash::Entry* entry_in(const DataSource& level, const std::string& key) {
  return level.data.is_hash() ? level.data.as_hash().find_entry(key) : nullptr;
}

void add_interpolated_keys(const Value& value, std::vector<std::string>& keys) {
  for_each_interpolation(value, [&](const Template::Part& part, const Value& /*text*/) {
    if (!part.is_lookup()) return;
    if (std::optional<std::string> key = lookup::root_of(part.argument)) keys.push_back(std::move(*key));
  });
}

/// These faults are refused even in a file that supplies no input, because the unread part might hold one.
bool concerns_whole_file(const DataFault& fault) {
  return fault.rule == Rule::document_count || fault.rule == Rule::limit;
}

}  // namespace

NodeHierarchy::NodeHierarchy(const AuditedSite& site, const Scope& scope, const std::vector<std::string>& keys)
    : site_(site), resolver_(site.site(), scope), survey_(resolver_.survey()) {
  for (const std::string& key : keys) {
    if (const std::size_t end = key.find("::"); end != std::string::npos) modules_.insert(key.substr(0, end));
  }
  const ruby::SearchBudget budget(site.site().options().limits);
  for (const std::string& key : keys) look_up(key);
}

bool NodeHierarchy::is_consulted(const DataSource& level) const {
  return level.module.empty() || modules_.contains(level.module) || supplying_.contains(level.location);
}

bool NodeHierarchy::is_readable() const {
  return std::ranges::none_of(survey_.sources,
                              [this](const DataSource& level) { return level.error && is_consulted(level); });
}

void NodeHierarchy::look_up(const std::string& key) {
  Supply& supply = supplies_[key];
  Traced traced;
  try {
    if (is_readable()) traced = resolver_.trace(quote_key(key));
  } catch (const LookupError& error) {
    supply.error = error;
  } catch (const LimitError& error) {
    supply.error = error;
  }
  supply.value = std::move(traced.value);
  supply.warnings = std::move(traced.warnings);
  note_levels(key, traced.sources, supply);

  std::vector<std::string> reached{key};
  for (const Source& source : traced.sources) {
    reached.push_back(source.key);
    supply.secret = supply.secret || source.secret;
  }
  supply.secret = supply.secret || reaches_secret(std::move(reached));
}

void NodeHierarchy::note_levels(const std::string& key, const std::vector<Source>& sources, Supply& supply) {
  std::multimap<std::string, const Source*> unlisted;
  for (const Source& source : sources) {
    supplying_.insert(source.position.path);
    if (!source.interpolated) unlisted.emplace(source.position.path, &source);
  }
  for (const DataSource& level : survey_.sources) {
    const Hash::Entry* entry = is_consulted(level) ? entry_in(level, key) : nullptr;
    const auto source = unlisted.lower_bound(level.location);
    const bool used = source != unlisted.end() && source->first == level.location;
    if (entry == nullptr && !used) continue;
    // A backend without files is written only in hiera.yaml.
    const Position position = level.location.empty() ? level.entry_position
                              : used                 ? source->second->position
                                                     : Position{level.location, entry->key.line()};
    supplying_.insert(level.location);
    supply.origins.push_back(
        {Origin::Kind::hierarchy, position, key, level.entry_name, level.function, level.secret, used});
    if (!used) continue;
    supply.places.push_back({position, entry != nullptr ? entry->value : Value()});
    unlisted.erase(source);
  }
  std::set<std::pair<std::string, Position>> seen;
  for (const Source& source : sources) {
    if (!source.interpolated || !seen.emplace(source.key, source.position).second) continue;
    supply.origins.push_back(
        {Origin::Kind::interpolation, source.position, source.key, "", source.function, source.secret});
  }
}

bool NodeHierarchy::reaches_secret(std::vector<std::string> keys) const {
  if (std::ranges::none_of(survey_.sources, &DataSource::secret)) return false;
  for (std::set<std::string> seen; !keys.empty();) {
    const auto [key, is_new] = seen.insert(std::move(keys.back()));
    keys.pop_back();
    if (!is_new) continue;
    for (const DataSource& level : survey_.sources) {
      const Hash::Entry* entry = entry_in(level, *key);
      if (level.secret && (entry != nullptr || (level.error && is_consulted(level)))) return true;
      if (entry != nullptr) add_interpolated_keys(entry->value, keys);
    }
  }
  return false;
}

std::vector<std::pair<std::string, Position>> NodeHierarchy::keys_under(const std::string& prefix) const {
  std::vector<std::pair<std::string, Position>> keys;
  for (const DataSource& level : survey_.sources) {
    if (!level.data.is_hash() || (!level.module.empty() && !prefix.starts_with(level.module + "::"))) continue;
    for (const Hash::Entry& entry : level.data.as_hash()) {
      if (!entry.key.is_string() || !entry.key.as_string().starts_with(prefix)) continue;
      keys.emplace_back(entry.key.as_string(),
                        level.location.empty() ? level.entry_position : Position{level.location, entry.key.line()});
    }
  }
  return keys;
}

void NodeHierarchy::refuse_files(ReadBudget& budget, const IsPublic& is_public, bool discreet,
                                 Refusals& refusals) const {
  std::set<std::string> counted;
  if (const auto& config = site_.site().options().hiera_config) {
    const std::string path = site_.site().options().surroundings.absolute(*config);
    budget.admit(path, refusals, site_.files());
  }
  for (const DataSource& level : survey_.sources) {
    if (!is_consulted(level)) continue;
    const std::string& config = level.entry_position.path;
    if (level.layer != DataSource::Layer::global && counted.insert(config).second)
      budget.admit(config, refusals, site_.files());
    if (!level.location.empty() && !counted.insert(level.location).second && !level.error) continue;
    if (!budget.admit(level.location, refusals, site_.files())) continue;
    const Audit& audit = site_.audit(level);
    if (budget.spend(audit.decrypted_size, level.location, refusals))
      refuse_level(level, audit, is_public, discreet, refusals);
  }
}

void NodeHierarchy::refuse_level(const DataSource& level, const Audit& audit, const IsPublic& is_public, bool discreet,
                                 Refusals& refusals) const {
  const IsPublic is_public_here = [&](const std::string& key) { return !level.secret && is_public(key); };
  const bool supplies = supplying_.contains(level.location);
  for (const DataFault& fault : audit.data.faults) {
    if (supplies || level.error || concerns_whole_file(fault) || !audit.data.mapping) {
      refuse_fault(fault, audit.data, level.location, is_public_here, refusals);
    }
  }
  if (supplies && level.data.is_hash()) refuse_unnamed_keys(level.data.as_hash(), level.location, refusals);
  if (!level.error || !audit.data.faults.empty()) return;

  const Error& error = *level.error;
  const bool is_limit = error.kind() == ErrorKind::limit;
  if (!is_limit && (error.kind() != ErrorKind::backend || error.line() == 0)) throw Error(error);
  refusals.add(is_limit ? Rule::limit : Rule::syntax,
               {error.path().empty() ? level.location : error.path(), error.line()},
               is_limit || !discreet ? error.message() : "Hiera cannot read this file; a plain lookup shows why");
}

}  // namespace hierax::inputs
