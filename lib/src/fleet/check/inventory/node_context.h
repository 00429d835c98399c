// What the rules may ask about the node that is being checked.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "fleet/answers/node_view.h"
#include "fleet/check/inventory/readers.h"
#include "manifests/evaluation.h"
#include "site/shared_cache.h"

namespace hierax::fleet::lint {

/// One definition of a key among a node's sources.
struct Occurrence {
  /// An index into Survey::sources.
  std::size_t source;
  const Hash::Entry* entry;
};

class NodeContext {
 public:
  /// Throws FactsError.
  NodeContext(const Fleet& whole_fleet, const NodeFile& file, AllReaders& all_readers);

  const Fleet& fleet;
  const NodeFile& node;
  const NodeView view;
  /// Each is null if the node has no manifests. So is the evaluation of a stand-in that it would say nothing about.
  const Readers* readers = nullptr;
  const manifests::Evaluation* evaluation = nullptr;
  /// Those of the global layer and the environment.
  std::vector<Level> levels;

  const std::vector<DataSource>& sources() const { return view.survey().sources; }
  /// In order of priority. There are none for a key that only a backend's own code finds.
  const std::vector<Occurrence>& occurrences(std::string_view key) const;
  Position position_of(const Occurrence& occurrence) const;
  /// Where the key's first definition is, or else the node's facts.
  Position first_definition(std::string_view key) const;
  /// The lookups that the evaluation made of the top-level key.
  const std::vector<const manifests::LookupMade*>& lookups_of(std::string_view key) const;

  /// Whether the server may give the node other data than we see: a level is unseen or drops out, a backend cannot list
  /// its keys, or made-up data takes the place of the real.
  bool may_hide_data() const { return hiding_before_.back() > 0 || has_unlisted_source_; }
  /// The same for the levels from one source down to another, both included.
  bool may_hide_data_between(std::size_t upper_source, std::size_t lower_source) const;

 private:
  void find_hiding_levels();

  std::unordered_map<std::string_view, std::vector<Occurrence>> occurrences_;
  lookup::TextMap<std::vector<const manifests::LookupMade*>> lookups_;
  /// For each level, and one past the last: how many of those above it may hide data.
  std::vector<std::size_t> hiding_before_;
  /// A module's source has the last level.
  std::vector<std::size_t> level_of_source_;
  bool has_unlisted_source_ = false;
};

/// Whether the level's data comes from a substitute or an overlay, and so need not be the server's.
bool has_made_up_data(const Fleet& fleet, const Level& level);

/// The top-level key whose value holds a position. That is not the key asked for when interpolation led there.
std::string key_written_at(const Position& position, const Outcome& outcome, const std::string& asked);

}  // namespace hierax::fleet::lint
