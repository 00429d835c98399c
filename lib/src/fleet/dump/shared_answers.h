// Lets the nodes of a dump share an answer when all that it depends on is equal. Most answers of a fleet are repeats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fleet/answers/node_view.h"
#include "site/shared_cache.h"

namespace hierax::fleet {

/// For one thread. It keeps a bounded number of answers for each key, so it does not grow with the nodes.
class SharedAnswers {
 public:
  /// An answer as the dump writes it.
  struct Rendered {
    std::string text;
    /// Value::expanded_size.
    std::uint64_t size = 0;
  };

  /// Turns to the next node. False if its answers cannot be shared, as with a backend whose answers we cannot foresee.
  bool start(const NodeView& view);

  /// What an earlier node got, if this one provably gets the same. Otherwise null.
  const Rendered* find(const std::string& key, const Value& merge);
  /// Whether another answer for the key would be kept, and so is worth a trace.
  bool has_room_for(const std::string& key);
  void keep(const std::string& key, const Value& merge, const Outcome& outcome, Rendered rendered);

 private:
  using Id = std::uint32_t;
  /// The sources that define a key for a node, in order.
  using Definers = std::vector<Id>;

  struct Variable {
    Array segments;
    /// For the present node, once it has been asked for.
    std::optional<std::optional<Value>> value;
  };
  struct Variant {
    Id options;
    Value merge;
    std::vector<std::pair<Id, Definers>> keys;
    std::vector<std::pair<Id, std::optional<Value>>> variables;
    Rendered rendered;
  };
  struct KeyState {
    /// For the present node.
    Definers definers;
    std::vector<Variant> variants;
  };

  Id id_of_key(std::string_view key);
  Id id_of_source(const DataSource& source, bool is_alone);
  std::optional<Value> follow_variable(const Array& segments) const;
  const std::optional<Value>& value_of(Id variable);

  const NodeView* view_ = nullptr;
  lookup::TextMap<Id> key_ids_;
  std::vector<KeyState> keys_;
  lookup::TextMap<Id> variable_ids_;
  std::vector<Variable> variables_;
  lookup::TextMap<Id> source_ids_;
  std::vector<std::vector<Id>> keys_of_source_;
  /// Each different combination of environment, strictness and definers of `lookup_options`.
  lookup::TextMap<Id> option_ids_;
  Id options_ = 0;
  std::vector<Id> defined_keys_;
};

}  // namespace hierax::fleet
