#include "types/matching/infer.h"

#include <algorithm>

#include "rich/semver.h"
#include "rich/uri.h"
#include "support/stack.h"
#include "types/matching/assignable.h"
#include "types/object.h"
#include "types/reader.h"
#include "types/simplify.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

bool lists_strings(const NodePtr& type) {
  return (type->kind == Kind::string || type->kind == Kind::enumeration) && !type->values.empty();
}

NodePtr common_type(const Nodes& types);

NodePtr common_of_kind(const Node& left, const Node& right) {
  const auto common_part = [&](std::size_t index) { return common_type({left.parts[index], right.parts[index]}); };
  switch (left.kind) {
    case Kind::array: return array_of(common_part(0));
    case Kind::hash: return hash_of(common_part(0), common_part(1));
    case Kind::type: return wrap(Kind::type, common_part(0));
    case Kind::regexp: return plain(Kind::regexp);
    case Kind::integer:
    case Kind::floating: return make({.kind = left.kind, .range = left.range.spanning(right.range)});
    default: return nullptr;
  }
}

NodePtr common_of_two(const NodePtr& left, const NodePtr& right) {
  // Undef does not widen the type, so [1, undef] counts as an array of integers (scenario types/iterable).
  if (left->kind == Kind::undef) return right;
  if (right->kind == Kind::undef) return left;
  if (left->kind != Kind::unit && assignable(*left, *right)) return left;
  if (assignable(*right, *left)) return right;
  if (lists_strings(left) && lists_strings(right)) {
    Array strings = left->values;
    strings.insert(strings.end(), right->values.begin(), right->values.end());
    return enum_of(std::move(strings));
  }
  if (NodePtr common = left->kind == right->kind ? common_of_kind(*left, *right) : nullptr) return common;
  for (const NodePtr& wider : {plain(Kind::numeric), plain(Kind::scalar_data), plain(Kind::scalar),
                               built_in_alias("data"), built_in_alias("richdata")}) {
    if (assignable(*wider, *left) && assignable(*wider, *right)) return wider;
  }
  return plain(Kind::any);
}

// The list is split in halves. Going from left to right would copy a growing Enum once for each string.
NodePtr common_type(const Nodes& types) {
  check_stack_room();
  if (types.size() <= 1) return types.empty() ? plain(Kind::unit) : types.front();
  const auto middle = types.begin() + static_cast<std::ptrdiff_t>(types.size() / 2);
  return common_of_two(common_type({types.begin(), middle}), common_type({middle, types.end()}));
}

NodePtr infer_rich(const Value& value) {
  if (NodePtr type = as_type(value)) return wrap(Kind::type, std::move(type));
  if (const auto* uri = rich_cast<Uri>(value)) return make({.kind = Kind::uri, .values = {uri->as_conditions()}});
  if (rich_cast<Object>(value) != nullptr) return make({.kind = Kind::object, .name = std::string(value.type_name())});
  const Kind kind = kind_named(value.type_name()).value_or(Kind::any);
  if (kind == Kind::timespan || kind == Kind::timestamp) return make({.kind = kind, .range = {value, value}});
  return kind == Kind::regexp ? make({.kind = kind, .values = {value}}) : plain(kind);
}

using Inference = NodePtr (*)(const Value&);
using Combination = NodePtr (*)(const Nodes&);

Nodes infer_each(const Array& elements, Inference inference) {
  Nodes types(elements.size());
  std::ranges::transform(elements, types.begin(), inference);
  return types;
}

NodePtr infer_hash(const Hash& entries, Inference inference, Combination combine) {
  Nodes keys;
  Nodes values;
  for (const auto& [key, value] : entries) {
    keys.push_back(inference(key));
    values.push_back(inference(value));
  }
  return hash_of(combine(keys), combine(values), {entries.size(), entries.size()});
}

bool has_member_name(const Hash::Entry& entry) {
  return entry.key.is_string() && !entry.key.as_string().empty();
}

}  // namespace

NodePtr infer(const Value& value) {
  check_stack_room();
  if (means_undef(value)) return plain(Kind::undef);
  if (means_default(value)) return plain(Kind::default_keyword);
  switch (value.kind()) {
    case Value::Kind::boolean: return make({.kind = Kind::boolean, .values = {value}});
    case Value::Kind::string: return make({.kind = Kind::string, .values = {value}});
    case Value::Kind::integer:
    case Value::Kind::big_integer: return make({.kind = Kind::integer, .range = {value, value}});
    case Value::Kind::floating: return make({.kind = Kind::floating, .range = {value, value}});
    case Value::Kind::sensitive: return wrap(Kind::sensitive, generalize(infer(value.unwrap())));
    case Value::Kind::hash: return infer_hash(value.as_hash(), infer, common_type);
    case Value::Kind::array: {
      const Array& elements = value.as_array();
      return array_of(common_type(infer_each(elements, infer)), {elements.size(), elements.size()});
    }
    case Value::Kind::rich: return infer_rich(value);
    default: return make({.kind = Kind::foreign, .name = "Runtime"});
  }
}

NodePtr infer_detailed(const Value& value) {
  check_stack_room();
  if (value.is_array() && !value.as_array().empty()) {
    return make({.kind = Kind::tuple, .parts = infer_each(value.as_array(), infer_detailed)});
  }
  if (const auto* semver = rich_cast<SemVer>(value)) {
    return make(
        {.kind = Kind::semver, .values = {make_rich<SemVerRange>(semver->version(), semver->version(), false)}});
  }
  if (!value.is_hash() || value.as_hash().empty()) return infer(value);
  if (!std::ranges::all_of(value.as_hash(), has_member_name)) {
    return infer_hash(value.as_hash(), infer_detailed, variant_of);
  }
  Node structure{.kind = Kind::structure};
  for (const auto& entry : value.as_hash()) {
    structure.members.push_back({entry.key.as_string(), false, infer_detailed(entry.value)});
  }
  return make(std::move(structure));
}

}  // namespace hierax::types
