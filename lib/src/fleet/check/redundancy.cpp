// Whether a definition matters depends on merges, knockouts, key order and interpolation. Nothing here reasons about
// those: each candidate is hidden from the real resolver, on top of those already accepted, and the answers compared.

#include "fleet/check/redundancy.h"

#include <algorithm>
#include <atomic>

#include "fleet/answers/node_view.h"
#include "fleet/model/substitutes.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// An index into Census::files, and a key.
using Place = std::pair<std::size_t, std::string>;

bool can_be_deleted(const DataFile& file, const std::string& key, const Definition& definition) {
  return !definition.is_held && !file.scan.has_byte_order_mark && !file.scan.are_all_keys_entangled &&
         !file.scan.entangled_keys.contains(key);
}

bool same_value(const Outcome& left, const Outcome& right) {
  if (left.value && right.value) return identical(*left.value, *right.value);
  return !left.value && !right.value && left.error.has_value() == right.error.has_value();
}

class Pruner {
 public:
  Pruner(const Fleet& fleet, const Census& census, const Execution& execution)
      : fleet_(fleet), census_(census), execution_(execution), removed_(census.files.size()), site_(trimmed_site()) {}

  /// Removes as many of the candidates as can go together, trying them in order.
  void remove_what_can_go(const std::vector<Place>& candidates) {
    for (const std::vector<Place>& round : schedule(candidates)) try_round(round);
    while (!verify()) {
    }
  }

  const std::set<std::string>& removed_from(std::size_t file) const { return removed_[file]; }
  /// Whether some node takes the definition once the removed ones are gone.
  bool is_given(const Place& place) const { return given_.contains(place); }
  /// Where the first node of a removed definition then gets the key.
  const Position& successor(const Place& place) const { return successors_.at(place); }

 private:
  Site trimmed_site() const {
    SiteOptions options = fleet_.site().options();
    options.on_warning = nullptr;
    options.backends =
        with_definitions_removed(options.backends, [this](const std::string& path, const std::string& key) {
          const auto file = census_.file_at.find(path);
          return file != census_.file_at.end() && removed_[file->second].contains(key);
        });
    return Site(std::move(options));
  }

  /// Deals the candidates into rounds whose members cannot affect one another, so that one resolver a node can judge a
  /// whole round. Two candidates can if they share a node and either share their key or one may look the other up. So
  /// the keys that look none up come first, then the links of chains one at a time, then the keys that none looks up.
  std::vector<std::vector<Place>> schedule(const std::vector<Place>& candidates) const {
    std::map<std::string_view, std::vector<Place>> plain_by_key;
    std::vector<Place> links;
    std::map<std::string_view, std::vector<Place>> callers_by_key;
    for (const Place& place : candidates) {
      const std::string& key = place.second;
      if (!census_.calling_keys.contains(key)) {
        plain_by_key[key].push_back(place);
      } else {
        (census_.called_keys.contains(key) ? links : callers_by_key[key]).push_back(place);
      }
    }
    std::vector<std::vector<Place>> rounds;
    for (const auto& [key, rivals] : plain_by_key) deal(rivals, 0, rounds);
    deal(links, rounds.size(), rounds);
    const std::size_t after_links = rounds.size();
    for (const auto& [key, rivals] : callers_by_key) deal(rivals, after_links, rounds);
    return rounds;
  }

  /// Puts each rival in the earliest round, from `first_round`, that follows those of the rivals it shares a node with.
  void deal(const std::vector<Place>& rivals, std::size_t first_round, std::vector<std::vector<Place>>& rounds) const {
    std::unordered_map<std::size_t, std::size_t> free_round_by_node;
    for (const Place& place : rivals) {
      const std::vector<std::size_t>& nodes = census_.files[place.first].nodes;
      std::size_t round = first_round;
      for (const std::size_t node : nodes) round = std::max(round, free_round_by_node[node]);
      for (const std::size_t node : nodes) free_round_by_node[node] = round + 1;
      rounds.resize(std::max(rounds.size(), round + 1));
      rounds[round].push_back(place);
    }
  }

  void try_round(const std::vector<Place>& round) {
    std::map<std::size_t, std::vector<std::size_t>> members_by_file;
    for (std::size_t member = 0; member < round.size(); ++member) {
      removed_[round[member].first].insert(round[member].second);
      members_by_file[round[member].first].push_back(member);
    }
    std::set<std::size_t> reached;
    for (const auto& [file, members] : members_by_file) {
      reached.insert(census_.files[file].nodes.begin(), census_.files[file].nodes.end());
    }
    const std::vector<std::size_t> nodes(reached.begin(), reached.end());

    std::vector<std::atomic<bool>> is_needed(round.size());
    const auto run_trial = [&](std::size_t trial) {
      std::vector<std::size_t> undecided;
      for (const std::size_t file : census_.files_of_node[nodes[trial]]) {
        const auto members = members_by_file.find(file);
        if (members == members_by_file.end()) continue;
        std::ranges::copy_if(members->second, std::back_inserter(undecided),
                             [&](std::size_t member) { return !is_needed[member]; });
      }
      if (undecided.empty()) return;
      const Resolver whole(fleet_.site(), fleet_.scope(fleet_.nodes()[nodes[trial]]));
      const Resolver trimmed(site_, whole.scope());
      for (const std::size_t member : undecided) {
        if (!gives_same(whole, trimmed, round[member].second)) is_needed[member] = true;
      }
    };
    os::parallel_for(nodes.size(), run_trial, execution_.jobs);
    for (std::size_t member = 0; member < round.size(); ++member) {
      if (is_needed[member]) removed_[round[member].first].erase(round[member].second);
    }
  }

  /// Interpolation looks a key up without the merge that a manifest passes, so both answers must stay.
  bool gives_same(const Resolver& whole, const Resolver& trimmed, const std::string& key) const {
    const std::optional<Merge> merge = fleet_.merge_for(key);
    return same_value(find_key(whole, key), find_key(trimmed, key)) &&
           (!merge || same_value(find_key(whole, key, merge), find_key(trimmed, key, merge)));
  }

  struct Verdict {
    std::size_t node;
    bool is_unchanged = true;
    std::vector<Source> sources;
  };

  Verdict verify_node(std::size_t node) const {
    Verdict verdict{node};
    const std::vector<std::size_t>& files = census_.files_of_node[node];
    if (std::ranges::all_of(files, [&](std::size_t file) { return removed_[file].empty(); })) return verdict;
    const NodeView whole(fleet_, fleet_.nodes()[node]);
    const Resolver trimmed(site_, whole.resolver().scope());
    for (const std::string& key : whole.keys()) {
      Outcome outcome = trace_key(trimmed, key, fleet_.merge_for(key));
      verdict.is_unchanged = verdict.is_unchanged && same_value(whole.find(key), outcome);
      std::ranges::move(outcome.sources, std::back_inserter(verdict.sources));
    }
    return verdict;
  }

  /// The rounds compare only the candidates' own keys. This compares every key, and gives a node that sees any
  /// difference all its definitions back. True if none did.
  bool verify() {
    given_.clear();
    successors_.clear();
    std::vector<std::size_t> changed_nodes;
    for_each_node(
        fleet_.nodes().size(), execution_, [&](std::size_t node) { return verify_node(node); },
        [&](const Verdict& verdict) {
          if (!verdict.is_unchanged) changed_nodes.push_back(verdict.node);
          note_sources(verdict.node, verdict.sources);
        });
    for (const std::size_t node : changed_nodes) {
      for (const std::size_t file : census_.files_of_node[node]) removed_[file].clear();
    }
    return changed_nodes.empty();
  }

  void note_sources(std::size_t node, const std::vector<Source>& sources) {
    std::unordered_map<std::string_view, const Position*> first_by_key;
    for (const Source& source : sources) {
      first_by_key.try_emplace(source.key, &source.position);
      const auto giver = census_.file_at.find(source.position.path);
      if (giver != census_.file_at.end()) given_.emplace(giver->second, source.key);
    }
    for (const std::size_t file : census_.files_of_node[node]) {
      for (const std::string& key : removed_[file]) {
        const auto first = first_by_key.find(key);
        successors_.try_emplace({file, key}, first != first_by_key.end() ? *first->second : Position());
      }
    }
  }

  const Fleet& fleet_;
  const Census& census_;
  const Execution& execution_;
  /// Keys by file. The site's backends read it, so it changes only while no lookup runs.
  std::vector<std::set<std::string>> removed_;
  Site site_;
  std::set<Place> given_;
  std::map<Place, Position> successors_;
};

/// Of two definitions that repeat each other only one can go, and that should be the more specific.
std::vector<Place> redundancy_candidates(const Census& census, const Policy& policy) {
  std::vector<Place> candidates;
  for (std::size_t index = 0; index < census.files.size(); ++index) {
    const DataFile& file = census.files[index];
    for (const auto& [key, definition] : file.definitions) {
      if (definition.is_given && can_be_deleted(file, key, definition) &&
          policy.wants(rule::redundant, file.path, key)) {
        candidates.emplace_back(index, key);
      }
    }
  }
  std::ranges::stable_sort(candidates, {}, [&](const Place& place) {
    return std::pair(census.files[place.first].nodes.size(), census.files[place.first].rank);
  });
  return candidates;
}

}  // namespace

std::vector<Finding> find_needless_definitions(const Fleet& fleet, const Census& census, const Policy& policy,
                                               const Execution& execution) {
  Pruner pruner(fleet, census, execution);
  pruner.remove_what_can_go(redundancy_candidates(census, policy));

  const auto name_of = [&](const Position& position) {
    if (position.path.empty()) return std::string("another backend");
    return Position{relative_name(fleet.root(), position.path), position.line}.to_string();
  };
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < census.files.size(); ++index) {
    const DataFile& file = census.files[index];
    for (const auto& [key, definition] : file.definitions) {
      Finding finding{.position = {file.path, definition.line}, .key = key};
      if (pruner.removed_from(index).contains(key)) {
        finding.rule = rule::redundant;
        finding.message =
            fmt::format("removing '{}' changes no answer; see {}", key, name_of(pruner.successor({index, key})));
      } else if (!definition.is_given && !pruner.is_given({index, key}) && can_be_deleted(file, key, definition)) {
        finding.rule = rule::shadowed;
        finding.message = fmt::format("no node gets this '{}'; see {}", key, name_of(definition.overridden_by));
        if (definition.is_array_or_hash) finding.message += ". If a manifest merges the key, list it under 'merges'";
      } else {
        continue;
      }
      for (const std::size_t node : file.nodes) finding.nodes.push_back(fleet.nodes()[node].name);
      findings.push_back(std::move(finding));
    }
  }
  return findings;
}

}  // namespace hierax::fleet
