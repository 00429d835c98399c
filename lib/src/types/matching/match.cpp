#include "types/matching/match.h"

#include <algorithm>

#include "rich/binary.h"
#include "rich/letter_case.h"
#include "rich/regexp.h"
#include "rich/semver.h"
#include "rich/time/time_value.h"
#include "rich/uri.h"
#include "support/stack.h"
#include "types/matching/assignable.h"
#include "types/matching/infer.h"
#include "types/object.h"
#include "types/reader.h"
#include "types/signatures.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

bool is_scalar_data(const Value& value) {
  return value.is_string() || value.is_number() || value.is_boolean();
}

bool is_scalar(const Value& value) {
  return is_scalar_data(value) || (value.is_rich() && value.as_rich().is_scalar());
}

// A type that lists no values, such as a bare Enum, does not restrict them.
template <class Allows>
bool any_value_allows(const Node& type, Allows allows) {
  return type.values.empty() || std::ranges::any_of(type.values, allows);
}

bool is_listed(const Node& type, const Value& value) {
  return type.values.empty() || type.values.front() == value;
}

bool matches_string(const Node& type, const Value& value) {
  const std::string& text = value.as_string();
  if (type.kind == Kind::string) {
    return is_listed(type, value) && (type.range.is_open() || type.range.contains(string_length(value)));
  }
  if (type.kind == Kind::pattern) {
    return any_value_allows(type, [&](const Value& regexp) { return rich_cast<Regexp>(regexp)->search(value); });
  }
  if (!type.ignores_case) return std::ranges::binary_search(type.values, text, {}, &Value::as_string);
  return std::ranges::any_of(type.values,
                             [&](const Value& choice) { return equal_ignoring_ascii_case(choice.as_string(), text); });
}

bool matches_iterable(const Node& type, const Value& value) {
  if (type.inner() != nullptr && !assignable(*type.inner(), *plain(Kind::any))) return assignable(type, *infer(value));
  if (const NodePtr given = as_type(value)) return is_enumerable(unaliased(*given));
  return value.is_string() || value.is_array() || value.is_hash() ||
         (is_whole_number(value) && Range{.from = 0}.contains(value));
}

bool meets_conditions(const Array& conditions, const Hash& parts) {
  return conditions.empty() || std::ranges::all_of(conditions.front().as_hash(), [&](const Hash::Entry& condition) {
           const Value* part = parts.find(condition.key);
           return meets_condition(condition.value, part != nullptr ? *part : Value());
         });
}

bool matches_rich(const Node& type, const Value& value) {
  switch (type.kind) {
    case Kind::regexp: return rich_cast<Regexp>(value) != nullptr && is_listed(type, value);
    case Kind::binary: return rich_cast<Binary>(value) != nullptr;
    case Kind::semver_range: return rich_cast<SemVerRange>(value) != nullptr;
    case Kind::timespan: return rich_cast<Timespan>(value) != nullptr && type.range.contains(value);
    case Kind::timestamp: return rich_cast<Timestamp>(value) != nullptr && type.range.contains(value);
    case Kind::semver: {
      const auto* semver = rich_cast<SemVer>(value);
      return semver != nullptr && any_value_allows(type, [&](const Value& range) {
               return rich_cast<SemVerRange>(range)->includes(semver->version());
             });
    }
    case Kind::uri: {
      const auto* uri = rich_cast<Uri>(value);
      return uri != nullptr && meets_conditions(type.values, uri->parts());
    }
    case Kind::object: {
      // Puppet's types are objects themselves.
      if (type.name.empty() && as_type(value)) return true;
      const auto* object = rich_cast<Object>(value);
      return object != nullptr && (type.name.empty() || type.name == object->type_name()) &&
             meets_conditions(type.values, object->attributes());
    }
    case Kind::type: {
      const NodePtr given = as_type(value);
      return given && (type.inner() == nullptr || assignable(*type.inner(), *given));
    }
    default: return false;
  }
}

}  // namespace

bool Matcher::matches(const Node& type, const Value& value) {
  Tried tried;
  return matches(type, value, tried);
}

bool Matcher::matches(const Node& type, const Value& value, Tried& tried) {
  check_stack_room();
  const Node* const inner = type.inner();
  switch (type.kind) {
    case Kind::any:
    case Kind::unit: return true;
    case Kind::undef: return means_undef(value);
    case Kind::default_keyword: return means_default(value);
    case Kind::scalar: return is_scalar(value);
    case Kind::scalar_data: return is_scalar_data(value);
    case Kind::numeric: return value.is_number() && type.range.contains(value);
    case Kind::integer: return is_whole_number(value) && type.range.contains(value);
    case Kind::floating: return value.is_float() && type.range.contains(value);
    case Kind::boolean: return value.is_boolean() && is_listed(type, value);
    case Kind::string:
    case Kind::enumeration:
    case Kind::pattern: return value.is_string() && matches_string(type, value);
    case Kind::collection:
      if (value.is_array()) return type.range.contains(value.as_array().size());
      return value.is_hash() && type.range.contains(value.as_hash().size());
    case Kind::array:
    case Kind::tuple: return value.is_array() && matches_collection(type, value, !tried.empty());
    case Kind::hash:
    case Kind::structure: return value.is_hash() && matches_collection(type, value, !tried.empty());
    case Kind::variant:
      return std::ranges::any_of(type.parts, [&](const NodePtr& part) { return matches(*part, value, tried); });
    case Kind::optional: return means_undef(value) || (inner != nullptr && matches(*inner, value, tried));
    case Kind::not_undef: return !means_undef(value) && (inner == nullptr || matches(*inner, value, tried));
    case Kind::sensitive: return value.is_sensitive() && (inner == nullptr || matches(*inner, value.unwrap()));
    case Kind::iterable: return matches_iterable(type, value);
    case Kind::init:
      if (inner == nullptr) return matches(*built_in_alias("richdata"), value, tried);
      return types::matches(*initializer_type(type), value) || matches(*inner, value, tried);
    case Kind::alias: return matches_alias(*type.alias, value, tried);
    default: return matches_rich(type, value);
  }
}

bool Matcher::matches_alias(const Alias& alias, const Value& value, Tried& tried) {
  if (!alias.target || std::ranges::find(tried, &alias) != tried.end()) return false;
  tried.push_back(&alias);
  return matches(*alias.target, value, tried);
}

// Results are remembered only for aliases: nothing else can test the same type against the same value twice.
bool Matcher::matches_collection(const Node& type, const Value& value, bool in_alias) {
  if (!in_alias || value.depth() <= 1) return matches_contents(type, value);
  const auto [verdict, is_new] = verdicts_.try_emplace({&type, &value}, false);
  if (is_new) verdict->second = matches_contents(type, value);
  return verdict->second;
}

bool Matcher::matches_contents(const Node& type, const Value& value) {
  if (value.is_array()) return matches_elements(type, value.as_array());
  return type.kind == Kind::hash ? matches_entries(type, value.as_hash()) : matches_members(type, value.as_hash());
}

bool Matcher::matches_elements(const Node& type, const Array& elements) {
  if (!type.sizes().contains(elements.size())) return false;
  for (std::size_t index = 0; index < elements.size() && !type.parts.empty(); ++index) {
    if (!matches(type.element(index), elements[index])) return false;
  }
  return true;
}

bool Matcher::matches_entries(const Node& type, const Hash& entries) {
  return type.range.contains(entries.size()) && std::ranges::all_of(entries, [&](const Hash::Entry& entry) {
           return matches(*type.parts[0], entry.key) && matches(*type.parts[1], entry.value);
         });
}

bool Matcher::matches_members(const Node& type, const Hash& entries) {
  std::size_t present = 0;
  for (const Member& member : type.members) {
    const Value* value = entries.find(member.name);
    if (value == nullptr ? !member.optional : !matches(*member.type, *value)) return false;
    present += value != nullptr ? 1 : 0;
  }
  return present == entries.size();
}

bool matches(const Node& type, const Value& value) {
  return Matcher().matches(type, value);
}

bool meets_condition(const Value& condition, const Value& part) {
  if (const NodePtr type = as_type(condition)) return matches(*type, part);
  if (!part.is_string()) return condition == part;
  if (const auto* regexp = rich_cast<Regexp>(condition)) return regexp->search(part);
  return condition.is_string() && equal_ignoring_ascii_case(condition.as_string(), part.as_string());
}

}  // namespace hierax::types
