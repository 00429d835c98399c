#include "types/simplify.h"

#include <algorithm>

#include "types/assignable.h"
#include "types/support.h"
#include "value/stack.h"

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

Array values_of_both(const Node& left, const Node& right) {
  Array values = left.values;
  values.insert(values.end(), right.values.begin(), right.values.end());
  return values;
}

// One type for two alternatives, or null if they stay apart.
NodePtr merged_alternatives(const Node& left, const Node& right) {
  if (left.kind != right.kind) return nullptr;
  switch (left.kind) {
    case Kind::enumeration:
      if (left.ignores_case != right.ignores_case || left.values.empty() || right.values.empty()) return nullptr;
      return enum_of(values_of_both(left, right), left.ignores_case);
    case Kind::pattern:
    case Kind::semver: return make({.kind = left.kind, .values = values_of_both(left, right)});
    case Kind::integer:
      if (is_followed_by(left.range, right.range) || is_followed_by(right.range, left.range)) break;
      [[fallthrough]];
    case Kind::floating:
    case Kind::timespan:
    case Kind::timestamp:
      if (left.range.overlaps(right.range)) break;
      [[fallthrough]];
    default: return nullptr;
  }
  return make({.kind = left.kind, .range = left.range.spanning(right.range)});
}

NodePtr normalize_variant(const Nodes& alternatives) {
  Nodes kept;
  bool optional = false;
  for (NodePtr type : alternatives) {
    if (type->kind == Kind::undef || type->kind == Kind::optional) {
      optional = true;
      kept.insert(kept.end(), type->parts.begin(), type->parts.end());
      continue;
    }
    std::erase_if(kept, [&](const NodePtr& earlier) {
      const NodePtr both = merged_alternatives(*earlier, *type);
      if (both) type = both;
      return both != nullptr;
    });
    kept.push_back(type);
  }
  return optional ? normalize(wrap(Kind::optional, variant_of(kept))) : variant_of(kept);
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

NodePtr normalize(const NodePtr& type) {
  Node normal = with_each_part(*type, normalize);
  // These two lose their sizes, which Puppet cannot have meant (scenario convert/alias-normal-form).
  if (type->kind == Kind::collection || (type->kind == Kind::array && type->inner()->kind == Kind::any)) {
    return plain(type->kind);
  }
  if (normal.parts.empty()) return make(std::move(normal));
  if (type->kind == Kind::variant) return normalize_variant(normal.parts);
  if (type->kind == Kind::optional || type->kind == Kind::not_undef) {
    return normalize_undef_wrapper(type->kind, normal.parts.front());
  }
  return make(std::move(normal));
}

}  // namespace hierax::types
