#include "types/matching/assignable.h"

#include <algorithm>
#include <map>

#include "rich/semver.h"
#include "support/stack.h"
#include "types/foreign.h"
#include "types/matching/match.h"
#include "types/reader.h"
#include "types/signatures.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

bool has_kind_in(const Node& type, std::initializer_list<Kind> kinds) {
  return std::ranges::find(kinds, type.kind) != kinds.end();
}

bool is_string_kind(const Node& type) {
  return has_kind_in(type, {Kind::string, Kind::enumeration, Kind::pattern});
}

bool is_scalar_data_kind(const Node& type) {
  return is_string_kind(type) ||
         has_kind_in(type, {Kind::scalar_data, Kind::numeric, Kind::integer, Kind::floating, Kind::boolean});
}

bool string_assignable(const Node& target, const Node& source) {
  if (!is_string_kind(source)) return false;
  if (target == source || (target.values.empty() && target.range.is_open())) return true;
  if (source.kind == Kind::pattern || source.values.empty()) {
    return target.kind == Kind::string && target.values.empty() && target.range.covers(source.sizes());
  }
  if (source.ignores_case && target.kind == Kind::enumeration && !target.ignores_case) return false;
  return std::ranges::all_of(source.values, [&](const Value& string) { return matches(target, string); });
}

bool semver_assignable(const Node& target, const Node& source) {
  if (target.values.empty()) return true;
  return !source.values.empty() && std::ranges::all_of(source.values, [&](const Value& inner) {
    return std::ranges::any_of(target.values, [&](const Value& outer) {
      return rich_cast<SemVerRange>(outer)->covers(*rich_cast<SemVerRange>(inner));
    });
  });
}

// Puppet counts a bare Tuple as empty here, though it matches any array.
Range counted_sizes(const Node& type) {
  if (type.kind == Kind::structure) return {type.members.size(), type.members.size()};
  if (type.kind == Kind::tuple && type.range.is_open()) return {type.parts.size(), type.parts.size()};
  return type.sizes();
}

NodePtr pair_of(NodePtr key, NodePtr value) {
  return make({.kind = Kind::tuple, .parts = {std::move(key), std::move(value)}, .range = {2, 2}});
}

// What iterating over a value of the type yields, or null if it cannot be iterated over.
NodePtr iterated_type(const Node& type) {
  switch (type.kind) {
    case Kind::integer: return plain(Kind::integer);
    case Kind::string:
    case Kind::enumeration: return make({.kind = Kind::string, .range = {1, 1}});
    case Kind::collection: return plain(Kind::any);
    case Kind::iterable:
    case Kind::array: return type.parts.empty() ? plain(Kind::any) : type.parts.front();
    case Kind::tuple: return variant_of(type.parts);
    case Kind::hash:
      return type == *plain(Kind::hash) ? pair_of(plain(Kind::unit), plain(Kind::unit))
                                        : pair_of(type.parts[0], type.parts[1]);
    case Kind::structure: {
      Nodes names;
      Nodes values;
      for (const Member& member : type.members) {
        const NodePtr name = make({.kind = Kind::string, .values = {member.name}});
        names.push_back(member.optional ? wrap(Kind::optional, name) : name);
        values.push_back(member.type);
      }
      return names.empty() ? iterated_type(*plain(Kind::hash)) : pair_of(variant_of(names), variant_of(values));
    }
    case Kind::type: return type.inner() != nullptr && is_enumerable(*type.inner()) ? type.parts.front() : nullptr;
    default: return nullptr;
  }
}

class Assigner {
 public:
  bool assigns(const Node& target, const Node& source) {
    check_stack_room();
    if (source.kind == Kind::unit || target.kind == Kind::unit || target.kind == Kind::any) return true;
    if (target.kind == Kind::alias || source.kind == Kind::alias) return through_aliases(target, source);
    switch (source.kind) {
      case Kind::variant:
        if (target.kind == Kind::variant && target.parts.empty()) return true;
        if (source.parts.empty()) return target.kind == Kind::not_undef && by_target(target, source);
        return all_assign(target, source.parts);
      case Kind::optional: return assigns(target, *undef_) && all_assign(target, source.parts);
      case Kind::not_undef:
        if (source.inner() != nullptr && !assigns(*source.inner(), *undef_)) return assigns(target, *source.inner());
        break;
      default: break;
    }
    return by_target(target, source);
  }

 private:
  // Recursive aliases lead back to a pair that is still being compared. It counts as assignable if both are recursive.
  bool through_aliases(const Node& target, const Node& source) {
    const Node& wide = unaliased(target);
    const Node& narrow = unaliased(source);
    if (wide.kind == Kind::alias || narrow.kind == Kind::alias) return wide == narrow;
    const auto [verdict, is_new] = verdicts_.try_emplace({&wide, &narrow}, source.kind == Kind::alias);
    if (is_new) verdict->second = assigns(wide, narrow);
    return verdict->second;
  }

  bool all_assign(const Node& target, const Nodes& sources) {
    return std::ranges::all_of(sources, [&](const NodePtr& source) { return assigns(target, *source); });
  }

  bool by_target(const Node& target, const Node& source) {
    const Node* const inner = target.inner();
    switch (target.kind) {
      case Kind::scalar:
        return is_scalar_data_kind(source) ||
               has_kind_in(source, {Kind::scalar, Kind::regexp, Kind::semver, Kind::semver_range, Kind::timespan,
                                    Kind::timestamp});
      case Kind::scalar_data: return is_scalar_data_kind(source);
      case Kind::numeric:
        return has_kind_in(source, {Kind::numeric, Kind::integer, Kind::floating}) && target.range.covers(source.range);
      case Kind::string:
      case Kind::enumeration:
      case Kind::pattern: return string_assignable(target, source);
      case Kind::collection:
        return has_kind_in(source, {Kind::collection, Kind::array, Kind::hash, Kind::tuple, Kind::structure}) &&
               target.sizes().covers(counted_sizes(source));
      case Kind::array:
        return has_kind_in(source, {Kind::array, Kind::tuple}) && target.sizes().covers(counted_sizes(source)) &&
               all_assign(*inner, source.parts);
      case Kind::tuple: return to_tuple(target, source);
      case Kind::hash: return to_hash(target, source);
      case Kind::structure:
        return source.kind == Kind::hash ? hash_to_struct(target, source) : struct_to_struct(target, source);
      case Kind::variant:
        return std::ranges::any_of(target.parts, [&](const NodePtr& part) { return assigns(*part, source); });
      case Kind::optional: return source.kind == Kind::undef || inner == nullptr || assigns(*inner, source);
      case Kind::not_undef: return !assigns(source, *undef_) && (inner == nullptr || assigns(*inner, source));
      case Kind::iterable: return to_iterable(target, source);
      case Kind::init: return to_init(target, source);
      case Kind::foreign: return foreign_assignable(target, source);
      default: return target.kind == source.kind && within_kind(target, source);
    }
  }

  bool within_kind(const Node& target, const Node& source) {
    switch (target.kind) {
      case Kind::sensitive:
        return target.parts.empty() || assigns(*target.inner(), source.parts.empty() ? *any_ : *source.inner());
      case Kind::type:
        return target.parts.empty() || (!source.parts.empty() && assigns(*target.inner(), *source.inner()));
      case Kind::semver: return semver_assignable(target, source);
      case Kind::uri:
      case Kind::object:
        if (!target.name.empty() && target.name != source.name) return false;
        return target.values.empty() ||
               (!source.values.empty() && implied(target.values.front().as_hash(), source.values.front().as_hash()));
      default:
        return target.name == source.name && target.range.covers(source.range) &&
               (target.values.empty() || target.values == source.values);
    }
  }

  // Compares the conditions that two URI or Error types put on their parts.
  bool implied(const Hash& wanted, const Hash& known) {
    return std::ranges::all_of(wanted, [&](const Hash::Entry& condition) {
      const Value* given = known.find(condition.key);
      if (given == nullptr) return false;
      const NodePtr wide = as_type(condition.value);
      const NodePtr narrow = as_type(*given);
      return meets_condition(condition.value, *given) || (wide && narrow && assigns(*wide, *narrow));
    });
  }

  bool to_tuple(const Node& target, const Node& source) {
    if (!has_kind_in(source, {Kind::tuple, Kind::array}) || !target.sizes().covers(source.sizes())) return false;
    if (target.parts.empty()) return true;
    if (source.parts.empty()) return target.sizes().from == 0;
    const std::size_t count = source.kind == Kind::tuple ? source.parts.size() : target.parts.size();
    const Range lengths{.to = source.kind == Kind::array ? source.range.to : Value()};
    for (std::size_t index = 0; index < count && lengths.contains(index + 1); ++index) {
      if (!assigns(target.element(index), source.element(index))) return false;
    }
    return true;
  }

  bool to_hash(const Node& target, const Node& source) {
    if (!has_kind_in(source, {Kind::hash, Kind::structure}) || !target.sizes().covers(counted_sizes(source)))
      return false;
    const Node& key = *target.parts[0];
    const Node& value = *target.parts[1];
    if (source.kind == Kind::hash) return assigns(key, *source.parts[0]) && assigns(value, *source.parts[1]);
    return std::ranges::all_of(source.members, [&](const Member& member) {
      return matches(key, member.name) && assigns(value, *member.type);
    });
  }

  bool struct_to_struct(const Node& target, const Node& source) {
    if (source.kind != Kind::structure) return false;
    std::size_t shared = 0;
    for (const Member& member : target.members) {
      const auto other = std::ranges::find(source.members, member.name, &Member::name);
      if (other == source.members.end()) {
        if (!member.optional) return false;
        continue;
      }
      if ((other->optional && !member.optional) || !assigns(*member.type, *other->type)) return false;
      ++shared;
    }
    return shared == source.members.size();
  }

  bool hash_to_struct(const Node& target, const Node& source) {
    std::size_t required = 0;
    for (const Member& member : target.members) {
      if (member.optional) continue;
      ++required;
      if (!assigns(*member.type, *source.parts[1]) || !assigns(*kept(plain(Kind::string)), *source.parts[0]))
        return false;
    }
    return Range{required, target.members.size()}.covers(source.sizes());
  }

  bool to_iterable(const Node& target, const Node& source) {
    const NodePtr element = iterated_type(source);
    return element && (target.parts.empty() || assigns(*target.inner(), *kept(element)));
  }

  bool to_init(const Node& target, const Node& source) {
    if (source.kind == Kind::init) {
      return target.parts.empty() || (!source.parts.empty() && assigns(*target.inner(), *source.inner()));
    }
    if (target.parts.empty()) return assigns(*built_in_alias("richdata"), source);
    // The initializer comes first, as an Init of a type that cannot be made always fails
    // (fuzz/init-without-constructor).
    return assigns(*kept(initializer_type(target)), source) || assigns(*target.inner(), source);
  }

  // Verdicts are stored by address, so a type made on the way must not be freed and its address used again.
  const NodePtr& kept(NodePtr type) { return temporaries_.emplace_back(std::move(type)); }

  NodePtr any_ = plain(Kind::any);
  NodePtr undef_ = plain(Kind::undef);
  Nodes temporaries_;
  std::map<std::pair<const Node*, const Node*>, bool> verdicts_;
};

}  // namespace

bool assignable(const Node& target, const Node& source) {
  return Assigner().assigns(target, source);
}

bool accepts_undef(const Node& type) {
  return assignable(type, Node{.kind = Kind::undef});
}

bool is_enumerable(const Node& type) {
  return type.kind == Kind::enumeration ||
         (type.kind == Kind::integer && !type.range.from.is_undef() && !type.range.to.is_undef());
}

}  // namespace hierax::types
