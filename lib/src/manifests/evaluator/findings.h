// Collects what an evaluation finds, and keeps track of which of it must happen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "manifests/evaluation.h"
#include "syntax/tree.h"

namespace hierax::manifests {

/// Names one thing that happens. The same lookup in two branches is the same event.
using Event = std::uint32_t;
using Events = std::vector<Event>;

/// Every event that was ever added *may* happen. Those in `musts` happen on the path that is being evaluated. When
/// the branches of an unknown condition meet, only the events that they share stay in it.
class Findings {
 public:
  /// The event of a path on which the compile fails, so that nothing after it counts.
  static constexpr Event dead_end = 0;

  Events musts;

  /// Each adds the event to `musts`, unless its `certainty` is `may`. `node` is where it happens.
  void add(const syntax::Node& node, LookupMade lookup);
  void add(const syntax::Node& node, ParameterGiven parameter);
  void add(const syntax::Node& node, Failure failure);
  void add(ClassDeclared declared);
  /// An event for the caller's own use, which is not yet in `musts`.
  Event new_event();

  void add(Unknown unknown);
  void add_unseen_read(KeyPattern keys) { unseen_reads_.insert(std::move(keys)); }

  /// The class that the event declares, or "".
  std::string_view class_of(Event event) const;
  const std::vector<LookupMade>& lookups() const { return result_.lookups; }

  Evaluation finish() &&;

 private:
  enum class Kind : std::uint8_t { other, lookup, parameter, failure, declared };
  struct Record {
    Kind kind = Kind::other;
    /// In the result's list for that kind.
    std::size_t index = 0;
    std::size_t lookups_before = 0;
  };

  template <class Item, class IsSame>
  void add_once(Kind kind, std::size_t hash, std::vector<Item>& items, Item item, const IsSame& is_same);

  Evaluation result_;
  std::vector<Record> records_{Record()};
  std::unordered_multimap<std::size_t, Event> by_hash_;
  std::set<std::pair<Unknown::Kind, std::string>> unknown_subjects_;
  std::set<KeyPattern> unseen_reads_;
};

/// The events of `first`, in their order, that `second` has too.
Events shared_events(Events first, Events second);

}  // namespace hierax::manifests
