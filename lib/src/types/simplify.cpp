#include "types/simplify.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

#include "rich/semver.h"
#include "rich/support.h"
#include "support/stack.h"
#include "types/matching/assignable.h"

namespace hierax::types {
namespace {

Node with_each_part(Node type, NodePtr (*change)(const NodePtr&)) {
  check_stack_room();
  for (NodePtr& part : type.parts) part = change(part);
  for (Member& member : type.members) member.type = change(member.type);
  return type;
}

NodePtr string_spanning(const Array& strings) {
  if (strings.empty()) return plain(Kind::string);
  const auto [shortest, longest] = std::ranges::minmax(strings, {}, string_length);
  return make({.kind = Kind::string, .range = {string_length(shortest), string_length(longest)}});
}

bool is_followed_by(const Range& first, const Range& second) {
  return first.to.is_integer() && second.from.is_integer() && first.to.as_integer() < second.from.as_integer() &&
         first.to.as_integer() + 1 == second.from.as_integer();
}

// Puppet's one pass from the back, which leaves two ranges apart if only a third, met later, would have linked them.
// It compares every pair, so a list far longer than any real one stays as it is.
template <class Item, class Join>
std::vector<Item> joined_from_the_back(std::vector<Item> items, Join join) {
  constexpr std::size_t most_items = 1000;
  if (items.size() > most_items) return items;
  std::vector<Item> joined;
  while (!items.empty()) {
    Item last = std::move(items.back());
    items.pop_back();
    std::erase_if(items, [&](const Item& earlier) {
      const std::optional<Item> both = join(last, earlier);
      if (both) last = *both;
      return both.has_value();
    });
    joined.push_back(std::move(last));
  }
  return joined;
}

std::optional<NodePtr> joined_ranges(const NodePtr& left, const NodePtr& right) {
  const Range& first = left->range;
  const Range& second = right->range;
  if (!first.overlaps(second) && !is_followed_by(first, second) && !is_followed_by(second, first)) return std::nullopt;
  return make({.kind = left->kind, .range = first.spanning(second)});
}

// Takes the alternatives that pass the test out of the list, if there are several.
template <class Test>
Nodes take_several(Nodes& alternatives, Test test) {
  if (std::ranges::count_if(alternatives, [&](const NodePtr& type) { return test(*type); }) < 2) return {};
  const auto taken = std::ranges::stable_partition(alternatives, [&](const NodePtr& type) { return !test(*type); });
  Nodes group(taken.begin(), taken.end());
  alternatives.erase(taken.begin(), taken.end());
  return group;
}

Nodes take_kind(Nodes& alternatives, Kind kind) {
  return take_several(alternatives, [&](const Node& type) { return type.kind == kind; });
}

Array distinct_values(const Nodes& types) {
  Array values;
  std::unordered_set<Value> seen;
  for (const NodePtr& type : types) {
    std::ranges::copy_if(type->values, std::back_inserter(values),
                         [&](const Value& value) { return seen.insert(value).second; });
  }
  return values;
}

// The order of the joined types matters, because an explanation prints the alias's definition.
Nodes joined_alternatives(Nodes alternatives) {
  if (const Nodes present = take_kind(alternatives, Kind::not_undef); !present.empty()) {
    Nodes inner;
    for (const NodePtr& type : present) inner.push_back(type->parts.empty() ? plain(Kind::any) : type->parts.front());
    alternatives.push_back(wrap(Kind::not_undef, normalize(variant_of(inner))));
  }
  for (const bool ignores_case : {false, true}) {
    const Nodes enums = take_several(alternatives, [&](const Node& type) {
      return type.kind == Kind::enumeration && type.ignores_case == ignores_case && !type.values.empty();
    });
    if (!enums.empty()) alternatives.push_back(enum_of(distinct_values(enums), ignores_case));
  }
  if (const Nodes patterns = take_kind(alternatives, Kind::pattern); !patterns.empty()) {
    alternatives.push_back(make({.kind = Kind::pattern, .values = distinct_values(patterns)}));
  }
  if (const Nodes versions = take_kind(alternatives, Kind::semver); !versions.empty()) {
    alternatives.insert(alternatives.begin(), semver_of(distinct_values(versions)));
  }
  for (const Kind kind : {Kind::integer, Kind::floating, Kind::timespan, Kind::timestamp}) {
    const Nodes ranges = joined_from_the_back(take_kind(alternatives, kind), joined_ranges);
    alternatives.insert(alternatives.begin(), ranges.begin(), ranges.end());
  }
  return alternatives;
}

NodePtr normalize_variant(const NodePtr& written, const Nodes& alternatives) {
  Nodes kept;
  bool optional = false;
  for (const NodePtr& type : alternatives) {
    optional = optional || type->kind == Kind::undef || type->kind == Kind::optional;
    if (type->kind == Kind::optional || type->kind == Kind::variant) {
      kept.insert(kept.end(), type->parts.begin(), type->parts.end());
    } else if (type->kind != Kind::undef) {
      kept.push_back(type);
    }
  }
  if (optional) return normalize(wrap(Kind::optional, variant_of(kept)));
  const Nodes joined = joined_alternatives(kept);
  const auto same = [](const NodePtr& left, const NodePtr& right) { return *left == *right; };
  const bool is_unchanged = joined.size() == kept.size() && std::ranges::equal(kept, written->parts, same);
  return is_unchanged ? written : variant_of(joined);
}

// Optional and NotUndef: each cancels the other directly inside it, and is dropped where it changes nothing.
NodePtr normalize_undef_wrapper(Kind kind, const NodePtr& inner) {
  if (inner->kind == (kind == Kind::optional ? Kind::not_undef : Kind::optional)) {
    return inner->parts.empty() ? plain(kind) : normalize(wrap(kind, inner->parts.front()));
  }
  return accepts_undef(*inner) == (kind == Kind::optional) ? inner : wrap(kind, inner);
}

}  // namespace

NodePtr generalize(const NodePtr& type) {
  Node general = with_each_part(*type, generalize);
  switch (type->kind) {
    case Kind::integer:
    case Kind::floating:
    case Kind::boolean:
    case Kind::string:
    case Kind::collection:
    case Kind::timespan:
    case Kind::timestamp:
    case Kind::uri: return plain(type->kind);
    case Kind::enumeration: return string_spanning(type->values);
    case Kind::variant: return variant_of(general.parts);
    case Kind::array: return array_of(general.parts[0]);
    case Kind::hash: return type->range == Range{0, 0} ? type : hash_of(general.parts[0], general.parts[1]);
    default: return make(std::move(general));
  }
}

NodePtr semver_of(Array ranges) {
  Array joined = joined_from_the_back(std::move(ranges), [](const Value& left, const Value& right) {
    const auto both = rich_cast<SemVerRange>(left)->joined_with(*rich_cast<SemVerRange>(right));
    return both ? std::optional(make_rich<SemVerRange>(*both)) : std::nullopt;
  });
  std::ranges::reverse(joined);
  return make({.kind = Kind::semver, .values = std::move(joined)});
}

NodePtr normalize(const NodePtr& type) {
  Node normal = with_each_part(*type, normalize);
  // These two lose their sizes, which Puppet cannot have meant (scenario convert/alias-normal-form).
  if (type->kind == Kind::collection || (type->kind == Kind::array && type->inner()->kind == Kind::any)) {
    return plain(type->kind);
  }
  if (normal.parts.empty()) return make(std::move(normal));
  if (type->kind == Kind::variant) return normalize_variant(type, normal.parts);
  if (type->kind == Kind::optional || type->kind == Kind::not_undef) {
    return normalize_undef_wrapper(type->kind, normal.parts.front());
  }
  return make(std::move(normal));
}

}  // namespace hierax::types
