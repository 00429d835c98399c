#include "types/node.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "rich/time/time_value.h"
#include "ruby/number.h"
#include "support/stack.h"

namespace hierax::types {
namespace {

// In the order of Kind.
constexpr std::array<std::string_view, 33> kind_names{
    "Any",     "Unit",        "Undef",    "Default",   "Scalar",    "ScalarData", "Numeric",  "Integer", "Float",
    "Boolean", "String",      "Enum",     "Pattern",   "Regexp",    "Collection", "Array",    "Hash",    "Tuple",
    "Struct",  "Variant",     "Optional", "NotUndef",  "Sensitive", "Type",       "Iterable", "Init",    "Binary",
    "SemVer",  "SemVerRange", "Timespan", "Timestamp", "URI",       "Object"};
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::alias));

bool at_most(const Value& left, const Value& right) {
  return order(left, right).value_or(1) <= 0;
}

bool same_node(const NodePtr& left, const NodePtr& right) {
  return *left == *right;
}

bool same_member(const Member& left, const Member& right) {
  return left.name == right.name && left.optional == right.optional && *left.type == *right.type;
}

// Equal types hash alike: sums do not depend on the order of alternatives or patterns.
std::size_t type_hash(const Node& type) {
  check_stack_room();
  std::size_t sum = std::hash<std::string>()(type.alias ? type.alias->name : type.name) +
                    type.range.from.hash_code() * 3 + type.range.to.hash_code();
  for (const Value& value : type.values) sum += value.hash_code();
  for (const NodePtr& part : type.parts) sum += type_hash(*part);
  for (const Member& member : type.members) sum += std::hash<std::string>()(member.name) ^ type_hash(*member.type);
  return sum * 31 + static_cast<std::size_t>(type.kind);
}

bool is_empty_size(const Range& size) {
  return size == Range{0, 0};
}

}  // namespace

std::optional<int> order(const Value& left, const Value& right) {
  const auto* left_time = rich_cast<TimeValue>(left);
  const auto* right_time = rich_cast<TimeValue>(right);
  if (left_time == nullptr || right_time == nullptr) return ruby::compare(left, right);
  if (left_time->nanoseconds() == right_time->nanoseconds()) return 0;
  return left_time->nanoseconds() < right_time->nanoseconds() ? -1 : 1;
}

bool Range::contains(const Value& value) const {
  // Comparing the value with itself keeps NaN out of an open range too (scenario types/float).
  return at_most(from.is_undef() ? value : from, value) && (to.is_undef() || at_most(value, to));
}

bool Range::covers(const Range& other) const {
  return (other.from.is_undef() ? from.is_undef() : contains(other.from)) &&
         (other.to.is_undef() ? to.is_undef() : contains(other.to));
}

bool Range::overlaps(const Range& other) const {
  return (from.is_undef() || other.to.is_undef() || at_most(from, other.to)) &&
         (other.from.is_undef() || to.is_undef() || at_most(other.from, to));
}

Range Range::spanning(const Range& other) const {
  Range span;
  if (!from.is_undef() && !other.from.is_undef()) span.from = at_most(from, other.from) ? from : other.from;
  if (!to.is_undef() && !other.to.is_undef()) span.to = at_most(other.to, to) ? to : other.to;
  return span;
}

Range Range::as_size() const {
  return {from.is_undef() || !at_most(0, from) ? 0 : from, to.is_undef() || at_most(0, to) ? to : 0};
}

Range Node::sizes() const {
  if (kind == Kind::tuple && range.is_open() && !parts.empty()) return {parts.size(), parts.size()};
  return range.as_size();
}

bool operator==(const Node& left, const Node& right) {
  check_stack_room();
  if (&left == &right) return true;
  if (left.kind != right.kind || left.name != right.name || left.range != right.range) return false;
  switch (left.kind) {
    case Kind::alias: return left.alias->name == right.alias->name;
    case Kind::variant: return std::ranges::is_permutation(left.parts, right.parts, same_node);
    case Kind::pattern: return std::ranges::is_permutation(left.values, right.values);
    default:
      return left.ignores_case == right.ignores_case && left.values == right.values &&
             std::ranges::equal(left.parts, right.parts, same_node) &&
             std::ranges::equal(left.members, right.members, same_member);
  }
}

NodePtr make(Node node) {
  return std::make_shared<const Node>(std::move(node));
}

NodePtr plain(Kind kind) {
  if (kind == Kind::array) return array_of(plain(Kind::any));
  if (kind == Kind::hash) return hash_of(plain(Kind::any), plain(Kind::any));
  return make({.kind = kind});
}

NodePtr array_of(NodePtr element, Range size) {
  if (is_empty_size(size)) element = plain(Kind::unit);
  return make({.kind = Kind::array, .parts = {std::move(element)}, .range = std::move(size)});
}

NodePtr hash_of(NodePtr key, NodePtr value, Range size) {
  if (is_empty_size(size)) key = value = plain(Kind::unit);
  return make({.kind = Kind::hash, .parts = {std::move(key), std::move(value)}, .range = std::move(size)});
}

NodePtr enum_of(Array strings, bool ignores_case) {
  std::ranges::sort(strings, {}, &Value::as_string);
  strings.erase(std::unique(strings.begin(), strings.end()), strings.end());
  return make({.kind = Kind::enumeration, .values = std::move(strings), .ignores_case = ignores_case});
}

NodePtr variant_of(const Nodes& alternatives) {
  Nodes distinct;
  std::unordered_map<std::size_t, Nodes> by_hash;
  const auto add = [&](const NodePtr& type) {
    Nodes& alike = by_hash[type_hash(*type)];
    if (std::ranges::any_of(alike, [&](const NodePtr& seen) { return *seen == *type; })) return;
    alike.push_back(type);
    distinct.push_back(type);
  };
  for (const NodePtr& type : alternatives) {
    if (type->kind == Kind::variant) {
      std::ranges::for_each(type->parts, add);
    } else {
      add(type);
    }
  }
  return distinct.size() == 1 ? distinct.front() : make({.kind = Kind::variant, .parts = std::move(distinct)});
}

NodePtr wrap(Kind kind, NodePtr inner) {
  if (inner->kind == Kind::any && (kind == Kind::not_undef || kind == Kind::sensitive)) return plain(kind);
  return make({.kind = kind, .parts = {std::move(inner)}});
}

std::string_view kind_name(Kind kind) {
  return kind < Kind::alias ? kind_names.at(static_cast<std::size_t>(kind)) : "";
}

std::optional<Kind> kind_named(std::string_view lower_case_name) {
  for (std::size_t index = 0; index < kind_names.size(); ++index) {
    const auto kind = static_cast<Kind>(index);
    if (kind != Kind::unit && equal_ignoring_ascii_case(kind_name(kind), lower_case_name)) return kind;
  }
  return std::nullopt;
}

const Node& unaliased(const Node& type) {
  const Node* current = &type;
  while (current->kind == Kind::alias && current->alias->target) current = current->alias->target.get();
  return *current;
}

}  // namespace hierax::types
