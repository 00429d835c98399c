#include "formats/hocon/lineage.h"

#include <algorithm>
#include <ranges>

#include "formats/hocon/combine.h"
#include "support/text.h"

namespace hierax::formats::hocon {
namespace {

/// A pending merge whose latest layer is an object, so that the result will be one.
const PendingMerge* as_pending_object(const Node& node) {
  const auto* merge = node.as<PendingMerge>();
  return merge != nullptr && merge->layers.back()->as<Object>() != nullptr ? merge : nullptr;
}

NodePtr container_with_replacement(const Node& container, const Node& child, NodePtr replacement) {
  if (const auto* object = container.as<Object>()) {
    const std::string* key = object->key_of(child);
    return key == nullptr ? nullptr : make_node(object->with_replaced(*key, std::move(replacement)), container.place);
  }
  const PendingMerge* merge = as_pending_object(container);
  if (merge == nullptr) return nullptr;
  PendingMerge copy = *merge;
  const auto layer = std::ranges::find(copy.layers.rbegin(), copy.layers.rend(), &child, &NodePtr::get);
  if (layer == copy.layers.rend()) return nullptr;
  *layer = std::move(replacement);
  return make_node(std::move(copy), container.place);
}

NodePtr settled_member(const PendingMerge& merge, const std::string& key, const Place& place) {
  for (const NodePtr& layer : std::views::reverse(merge.layers)) {
    if (layer->as<Object>() == nullptr) break;
    if (NodePtr member = layer->as<Object>()->find(key); member && ignores_fallbacks(*member)) return member;
  }
  place.fail(
      fmt::format("Puppet cannot look up '{}' in an object that holds substitutions and replaces a non-object", key));
}

}  // namespace

NodePtr root_with_replacement(const Lineage* lineage, const Node& merge, NodePtr replacement) {
  const Node* child = &merge;
  for (; lineage != nullptr; lineage = lineage->above) {
    replacement = container_with_replacement(*lineage->container, *child, std::move(replacement));
    if (!replacement) break;
    if (lineage->above == nullptr) return replacement;
    child = lineage->container.get();
  }
  merge.place.fail(
      "Puppet cannot resolve a key that is given twice, once with a substitution or '+=', in an object that is itself "
      "part of a list, of a concatenation or of such a key");
}

NodePtr find_by_path(const NodePtr& root, std::span<const std::string> path, std::deque<Lineage>& steps,
                     const Place& place) {
  NodePtr node = root;
  for (const std::string& key : path) {
    if (!node) break;
    steps.push_back({node, steps.empty() ? nullptr : &steps.back()});
    if (const auto* object = node->as<Object>()) {
      node = object->find(key);
    } else {
      const PendingMerge* merge = as_pending_object(*node);
      node = merge != nullptr ? settled_member(*merge, key, place) : nullptr;
    }
  }
  return node;
}

}  // namespace hierax::formats::hocon
