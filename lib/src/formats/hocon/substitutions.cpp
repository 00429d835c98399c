#include "formats/hocon/substitutions.h"

#include <ranges>
#include <unordered_set>

#include "formats/hocon/combine.h"
#include "formats/hocon/environment.h"
#include "formats/hocon/lineage.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::formats::hocon {
namespace {

/// The keys below a node that a lookup is about to follow, so that only objects on that way need resolving.
/// Empty asks for the whole node.
using Way = std::span<const std::string>;

/// The document as one node sees it. While a key's value is resolved, the key holds only its earlier values.
struct View {
  const NodePtr& root;
  /// Null where the gem has lost track of it.
  const Lineage* lineage = nullptr;
};

/// Thrown on meeting a substitution that is being resolved. The nearest one under way catches it.
struct Cycle {};

/// What a key holds without the layer `index` and those after it.
NodePtr layers_before(const PendingMerge& merge, std::size_t index) {
  NodePtr merged;
  for (; index > 0; --index) {
    if (merged && merged->is_deferred()) {
      const auto first = merge.layers.begin();
      PendingMerge rest{{first, first + static_cast<std::ptrdiff_t>(index)}};
      return merge_over(merged, make_node(std::move(rest), merged->place));
    }
    merged = merge_over(std::move(merged), merge.layers[index - 1]);
  }
  return merged;
}

std::size_t count_members(const Node& node) {
  if (const auto* list = node.as<List>()) return list->elements.size();
  return node.as<Object>() != nullptr ? node.as<Object>()->size() : 0;
}

class SubstitutionResolver {
 public:
  SubstitutionResolver(const Limits& limits, const HoconOptions& options) : limits_(limits), options_(options) {}

  /// Null if the node is an optional substitution that finds nothing, or is made of those.
  NodePtr resolve(const NodePtr& node, const View& view, Way way) {
    if (node->is_resolved()) return node;
    if (!way.empty() && !node->is_deferred()) return resolve_along(node, view, way);
    if (const NodePtr* known = recall(node, way)) return *known;
    check_stack_room();
    take_steps(1, node->place);
    NodePtr result = resolve_anew(node, view, way);
    const bool is_whole = way.empty() || node->as<Concatenation>() != nullptr;
    results_.insert_or_assign({node, is_whole ? nullptr : way.data()}, result);
    return result;
  }

 private:
  // The gem resolves a node afresh at each use, and where substitutions form a cycle its answer depends on that.
  // It also takes exponential time, as for twenty `+=` on one key. So we do the same up to an amount of work that
  // costs Puppet about a minute, and only then reuse results, as the HOCON specification has it.
  static constexpr std::uint64_t steps_before_reuse = 50'000;
  static constexpr std::uint64_t size_before_reuse = 16U << 20U;
  // A step, or a copied member, counts as this many inserted bytes in the bound on all substitutions together.
  static constexpr std::uint64_t size_of_a_step = 16;

  const NodePtr* recall(const NodePtr& node, Way way) const {
    if (steps_ < steps_before_reuse && inserted_size_ < size_before_reuse) return nullptr;
    auto known = results_.find({node, nullptr});
    if (known == results_.end() && !way.empty()) known = results_.find({node, way.data()});
    return known == results_.end() ? nullptr : &known->second;
  }

  /// The lineage of what lies directly in `here.container`.
  static View inside(const Lineage& here, const View& view) {
    return {view.root, view.lineage != nullptr || here.container == view.root ? &here : nullptr};
  }

  NodePtr resolve_anew(const NodePtr& node, const View& view, Way way) {
    if (node->as<Substitution>() != nullptr) return resolve_substitution(*node, view, way);
    if (node->as<PendingMerge>() != nullptr) return resolve_merge(node, view, way);
    if (const auto* concatenation = node->as<Concatenation>()) {
      return concatenate(resolve_each(concatenation->pieces, view));
    }
    const Lineage here{node, view.lineage};
    if (const auto* list = node->as<List>())
      return make_list(resolve_each(list->elements, inside(here, view)), node->place);
    Object resolved;
    resolved.ignores_fallbacks = node->as<Object>()->ignores_fallbacks;
    for (Object::Member& member : node->as<Object>()->members()) {
      member.node = resolve(member.node, inside(here, view), {});
      if (member.node) resolved.append(std::move(member));
    }
    return make_node(std::move(resolved), node->place);
  }

  std::vector<NodePtr> resolve_each(const std::vector<NodePtr>& nodes, const View& view) {
    std::vector<NodePtr> resolved;
    for (const NodePtr& node : nodes) {
      if (NodePtr result = resolve(node, view, {})) resolved.push_back(std::move(result));
    }
    return resolved;
  }

  /// For a list or an object. The last key of the way is left as it is.
  NodePtr resolve_along(const NodePtr& node, const View& view, Way way) {
    const auto* object = node->as<Object>();
    const NodePtr child = object != nullptr && way.size() > 1 ? object->find(way.front()) : nullptr;
    if (!child) return node;
    check_stack_room();
    const Lineage here{node, view.lineage};
    NodePtr resolved = resolve(child, inside(here, view), way.subspan(1));
    return resolved == child ? node : make_node(object->with_replaced(way.front(), std::move(resolved)), node->place);
  }

  // Every layer is resolved, so a hidden one can still fail (scenario hocon/self-reference).
  NodePtr resolve_merge(const NodePtr& node, const View& view, Way way) {
    const PendingMerge& merge = *node->as<PendingMerge>();
    const Lineage here{node, view.lineage};
    NodePtr merged;
    for (std::size_t index = merge.layers.size(); index-- > 0;) {
      const NodePtr& layer = merge.layers[index];
      NodePtr resolved;
      if (!layer->is_deferred()) {
        resolved = resolve(layer, inside(here, view), way);
      } else if (const NodePtr* known = recall(layer, way)) {
        resolved = *known;
      } else {
        spend(index * size_of_a_step, layer->place);
        resolved = resolve(layer, {root_with_replacement(view.lineage, *node, layers_before(merge, index))}, way);
      }
      if (resolved && resolved->as<Object>() != nullptr) take_steps(count_members(*resolved), layer->place);
      if (merged && !ignores_fallbacks(*merged)) spend(count_members(*merged) * size_of_a_step, layer->place);
      merged = merge_over(std::move(merged), std::move(resolved));
    }
    return merged;
  }

  NodePtr resolve_substitution(const Node& node, const View& view, Way way) {
    const Substitution& substitution = *node.as<Substitution>();
    if (!under_way_.insert(&node).second) throw Cycle{};
    NodePtr result;
    try {
      result = look_up(node, view.root, way);
    } catch (const Cycle&) {
      if (!substitution.is_optional) node.place.fail(fmt::format("{} is part of a cycle", substitution.to_string()));
    }
    under_way_.erase(&node);
    if (!result && !substitution.is_optional) {
      node.place.fail(fmt::format("{} is not defined in the file{}", substitution.to_string(),
                                  options_.use_environment ? " or in the environment" : ""));
    }
    if (result && result->is_resolved()) charge(*result, node.place);
    return result;
  }

  /// Tries the path where its file was included, then from the root, then in the environment.
  NodePtr look_up(const Node& node, const NodePtr& root, Way way) {
    const Substitution& substitution = *node.as<Substitution>();
    for (Way path = substitution.path;; path = path.subspan(substitution.prefix_size)) {
      const NodePtr opened = resolve(root, {root}, path);
      std::deque<Lineage> steps;
      if (const NodePtr found = find_by_path(opened, path, steps, node.place)) {
        return resolve(found, {opened, &steps.back()}, way);
      }
      if (path.size() + substitution.prefix_size > substitution.path.size()) continue;
      if (path.size() > 1 || !options_.use_environment) return nullptr;
      return find_in_environment(path.front(), options_.surroundings, node.place);
    }
  }

  void charge(Node& inserted, const Place& place) {
    const Value& value = to_value(inserted);
    if (value.expanded_size() > limits_.hocon_substitution_size) {
      throw limit_error("the substitution inserts too much", limits_, &Limits::hocon_substitution_size,
                        place.position());
    }
    if (value.depth() > limits_.nesting) {
      throw limit_error("substitutions nest too deeply", limits_, &Limits::nesting, place.position());
    }
    inserted_size_ += value.expanded_size();
    // Text with interpolations takes far more memory than its bytes, once it is joined to more and split again.
    spend(value.expanded_size() * (value.is_string() && value.contains_interpolation() ? size_of_a_step : 1) +
              count_members(inserted) * size_of_a_step,
          place);
  }

  void take_steps(std::uint64_t count, const Place& place) {
    steps_ += count;
    spend(count * size_of_a_step, place);
  }

  /// Bounds time and memory where no one substitution is large, as with thousands of `+=` on one key.
  void spend(std::uint64_t size, const Place& place) {
    spent_ += size;
    if (spent_ - std::min(spent_, size_before_reuse) > limits_.file_size) {
      throw limit_error("the substitutions together copy too much", limits_, &Limits::file_size, place.position());
    }
  }

  const Limits& limits_;
  const HoconOptions& options_;
  std::unordered_set<const Node*> under_way_;
  /// By node and way.
  std::map<std::pair<NodePtr, const std::string*>, NodePtr> results_;
  std::uint64_t steps_ = 0;
  std::uint64_t inserted_size_ = 0;
  std::uint64_t spent_ = 0;
};

}  // namespace

NodePtr resolve_substitutions(const NodePtr& root, const Limits& limits, const HoconOptions& options) {
  return SubstitutionResolver(limits, options).resolve(root, {root}, {});
}

}  // namespace hierax::formats::hocon
