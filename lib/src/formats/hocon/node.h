// The tree of a HOCON document, in which substitutions may still be unresolved.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"

namespace hierax::formats::hocon {

struct Node;
/// A node changes only while a single pointer holds it, which keeps repeated merges and joins linear.
using NodePtr = std::shared_ptr<Node>;
using Path = std::vector<std::string>;

/// A line and column of the data file.
struct Spot {
  int line = 0;
  int column = 0;
};

struct Place {
  const std::string* file = nullptr;  ///< owned by the Loader
  int line = 0;
  int column = 0;
  /// The place in the data file itself: this one, or that of the include that led here.
  Spot reported;

  Position position() const { return {*file, line, column}; }
  [[noreturn]] void fail(std::string problem) const;
};

struct Scalar {
  /// As written, which is what a concatenation uses: `010` stays "010".
  std::string text;
  /// Set for a number, a boolean or null.
  std::optional<Value> literal;
  bool is_unquoted_text = false;
  /// Whether it was joined from pieces of which the first was a boolean.
  bool starts_with_boolean = false;
};

struct List {
  std::vector<NodePtr> elements;
  bool is_resolved = true;
};

/// Ordered members. A copy, and a copy with one member replaced, share the rest.
class Object {
 public:
  struct Member {
    std::string key;
    NodePtr node;
    Spot spot;
  };

  /// Set once the object has hidden a non-object, after which earlier values no longer merge into it.
  bool ignores_fallbacks = false;

  NodePtr find(const std::string& key) const;
  /// The first key that holds this very node, which must be unresolved, or null.
  const std::string* key_of(const Node& node) const;
  std::vector<Member> members() const;
  bool is_resolved() const { return unresolved_ == 0; }
  /// Counts members removed by `with_replaced` too.
  std::size_t size() const { return table_->slots.size(); }
  bool shares_members_with(const Object& other) const { return table_ == other.table_; }

  /// A copy in which an existing key holds `node`, or is gone if that is null.
  Object with_replaced(const std::string& key, NodePtr node) const;

  /// Stores what `change` makes of the key's node, which is null for a new key. A new key goes last.
  void update(const std::string& key, Spot spot, const std::function<NodePtr(NodePtr)>& change);
  void append(Member member);
  void prepend(Member member);
  /// Removes the key and returns its node, or null.
  NodePtr release(const std::string& key);

 private:
  struct Slot {
    NodePtr node;
    std::int64_t rank = 0;
    Spot spot;
  };
  using Entry = std::pair<const std::string, Slot>;
  struct Table {
    std::map<std::string, Slot> slots;
    std::int64_t first_rank = 0;
    std::int64_t last_rank = 0;
    std::unordered_map<const Node*, const Entry*> first_holder;  // filled on demand
  };

  const NodePtr& node_of(const Entry& entry) const;
  Table& own_table();
  void count(const NodePtr& node, int step);

  std::shared_ptr<Table> table_ = std::make_shared<Table>();
  std::vector<std::pair<const Entry*, NodePtr>> replacements_;
  std::int64_t unresolved_ = 0;
};

struct Substitution {
  Path path;
  /// How many leading keys of `path` say where its file was included.
  std::size_t prefix_size = 0;
  bool is_optional = false;

  /// As written, such as "${?a.b}".
  std::string to_string() const;
};

/// Adjacent values, of which at least one is a substitution.
struct Concatenation {
  std::vector<NodePtr> pieces;
};

/// The values given to one key that cannot merge until substitutions are resolved. The latest is last.
struct PendingMerge {
  std::vector<NodePtr> layers;
};

struct Node {
  std::variant<Scalar, List, Object, Substitution, Concatenation, PendingMerge> content;
  Place place;
  std::optional<Value> converted;  ///< kept by to_value

  template <class Content>
  const Content* as() const {
    return std::get_if<Content>(&content);
  }
  /// Whether no substitution is left in it.
  bool is_resolved() const;
  /// Whether it is a substitution, a concatenation or a pending merge.
  bool is_deferred() const { return !as<Scalar>() && !as<List>() && !as<Object>(); }
};

template <class Content>
NodePtr make_node(Content content, const Place& place) {
  return std::make_shared<Node>(Node{std::move(content), place, std::nullopt});
}

NodePtr make_list(std::vector<NodePtr> elements, const Place& place);

/// A node's content to build on: moved out if nothing else holds the node, or else copied.
template <class Content>
Content take(NodePtr&& node) {
  const NodePtr held = std::move(node);
  if (held.use_count() > 1) return std::get<Content>(held->content);
  return std::get<Content>(std::move(held->content));
}

/// The value of a resolved node. A node that occurs several times is converted once.
const Value& to_value(Node& node);

}  // namespace hierax::formats::hocon
