#include "formats/hocon/combine.h"

#include <ranges>

#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::hocon {
namespace {

NodePtr with_fallbacks_ignored(NodePtr object_node, bool ignored) {
  if (object_node->as<Object>()->ignores_fallbacks == ignored) return object_node;
  Object object = *object_node->as<Object>();
  object.ignores_fallbacks = ignored;
  return make_node(std::move(object), object_node->place);
}

/// Whether merging added to a member. The gem decides by comparing the two, which it cannot do for an object that
/// became a pending merge (scenario hocon/gem-limits).
bool has_grown(const Object::Member& member, const NodePtr& merged) {
  const auto* before = member.node->as<Object>();
  if (before == nullptr) return merged != member.node;
  if (const auto* after = merged->as<Object>()) return !after->shares_members_with(*before);
  member.node->place.fail(
      fmt::format("Puppet cannot merge the object '{}' with its earlier value from another block while either holds a "
                  "substitution; give both in one block",
                  member.key));
}

NodePtr merge_objects(NodePtr later, NodePtr earlier) {
  check_stack_room();
  auto merged = take<Object>(std::move(earlier));
  std::vector<Object::Member> members = later->as<Object>()->members();
  bool grown = false;
  for (Object::Member& member : members) {
    NodePtr node = merge_over(member.node, merged.release(member.key));
    grown = has_grown(member, node) || grown;
    member.node = std::move(node);
  }
  // With nothing added, the gem keeps the later object as it was, and so forgets which of its members hid a
  // non-object (scenario hocon/merge-barriers).
  if (!grown && merged.size() == 0) return with_fallbacks_ignored(std::move(later), merged.ignores_fallbacks);
  for (Object::Member& member : std::views::reverse(members)) merged.prepend(std::move(member));
  return make_node(std::move(merged), later->place);
}

NodePtr defer_merge(NodePtr later, NodePtr earlier) {
  PendingMerge merge;
  if (earlier->as<PendingMerge>() != nullptr) {
    merge = take<PendingMerge>(std::move(earlier));
  } else {
    merge.layers.push_back(std::move(earlier));
  }
  const Place place = later->place;
  if (const auto* above = later->as<PendingMerge>()) {
    merge.layers.insert(merge.layers.end(), above->layers.begin(), above->layers.end());
  } else {
    merge.layers.push_back(std::move(later));
  }
  return make_node(std::move(merge), place);
}

std::string_view kind_of(const Node& node) {
  const auto* scalar = node.as<Scalar>();
  if (scalar == nullptr) return node.as<Object>() != nullptr ? "an object" : "a list";
  // The gem fails on such text while it words its own error (scenario hocon/two-faults).
  return is_valid_utf8(scalar->text) ? "text" : "text with half a surrogate pair";
}

/// Joins two pieces of which neither is a substitution.
NodePtr join_pieces(NodePtr left, NodePtr right) {
  const Place place = left->place;
  const auto* text = right->as<Scalar>();
  if (left->as<Scalar>() != nullptr && text != nullptr) {
    auto first = take<Scalar>(std::move(left));
    const bool starts_with_boolean = first.starts_with_boolean || (first.literal && first.literal->is_boolean());
    return make_node(Scalar{.text = std::move(first.text += text->text), .starts_with_boolean = starts_with_boolean},
                     place);
  }
  if (left->as<Object>() != nullptr && right->as<Object>() != nullptr) {
    return merge_over(std::move(right), std::move(left));
  }
  if (const auto* tail = right->as<List>(); tail != nullptr && left->as<List>() != nullptr) {
    auto list = take<List>(std::move(left));
    list.elements.insert(list.elements.end(), tail->elements.begin(), tail->elements.end());
    list.is_resolved = list.is_resolved && tail->is_resolved;
    return make_node(std::move(list), place);
  }
  // Meant for white space, this drops any unquoted word after a list or object (scenario hocon/concatenation).
  if (text != nullptr && text->is_unquoted_text) return left;
  place.fail(fmt::format("cannot join {} and {}", kind_of(*left), kind_of(*right)));
}

}  // namespace

bool ignores_fallbacks(const Node& node) {
  if (const auto* object = node.as<Object>()) return object->ignores_fallbacks;
  if (const auto* merge = node.as<PendingMerge>()) return ignores_fallbacks(*merge->layers.front());
  return node.is_resolved();
}

NodePtr merge_over(NodePtr later, NodePtr earlier) {
  if (!later) return earlier;
  if (!earlier || ignores_fallbacks(*later)) return later;
  if (later->as<Object>() != nullptr && !earlier->is_deferred()) {
    if (earlier->as<Object>() != nullptr) return merge_objects(std::move(later), std::move(earlier));
    if (later->is_resolved()) return with_fallbacks_ignored(std::move(later), true);
  }
  return defer_merge(std::move(later), std::move(earlier));
}

NodePtr concatenate(std::vector<NodePtr> pieces) {
  std::vector<NodePtr> joined;
  for (NodePtr& piece : pieces) {
    if (joined.empty() || joined.back()->is_deferred() || piece->is_deferred()) {
      joined.push_back(std::move(piece));
    } else {
      joined.back() = join_pieces(std::move(joined.back()), std::move(piece));
    }
  }
  if (joined.size() <= 1) return joined.empty() ? nullptr : std::move(joined.front());
  const Place place = joined.front()->place;
  return make_node(Concatenation{std::move(joined)}, place);
}

}  // namespace hierax::formats::hocon
