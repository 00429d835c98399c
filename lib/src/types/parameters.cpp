#include "types/parameters.h"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "rich/regexp.h"
#include "rich/semver.h"
#include "rich/time/time_value.h"
#include "rich/uri.h"
#include "ruby/number.h"
#include "types/foreign.h"
#include "types/matching/assignable.h"
#include "types/matching/infer.h"
#include "types/matching/match.h"
#include "types/reader.h"
#include "types/simplify.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

using Parameters = std::span<const Value>;

void expect_count(Parameters parameters, std::size_t fewest, std::size_t most) {
  if (parameters.size() >= fewest && parameters.size() <= most) return;
  fail("takes {}{}, not {}", fewest == most ? fmt::format("{}", most) : fmt::format("{} to {}", fewest, most),
       most == 1 ? " parameter" : " parameters", parameters.size());
}

NodePtr type_parameter(const Value& parameter) {
  NodePtr type = as_type(parameter);
  if (!type) fail("needs a type where it has {}", literal_text(parameter));
  return type;
}

// In a Tuple or Struct, Puppet takes a value for its type, and a string for the name of a Ruby class.
NodePtr type_or_example(const Value& parameter) {
  if (NodePtr type = as_type(parameter)) return type;
  if (parameter.is_string()) return parameterize_foreign(*foreign_type("runtime"), {"ruby", parameter});
  return generalize(infer(parameter));
}

// One or two bounds, each `default`, undef or something that `convert` accepts.
template <class Convert>
Range range_of(Parameters bounds, Convert convert) {
  expect_count(bounds, 1, 2);
  const auto bound = [&](const Value& value) {
    return value.is_undef() || value.is_default_keyword() ? Value() : convert(value);
  };
  Range range{bound(bounds.front()), bounds.size() == 2 ? bound(bounds.back()) : Value()};
  if (!range.overlaps(range)) fail("has a minimum above its maximum");
  return range;
}

Value number_bound(const Value& bound) {
  if (!bound.is_number()) fail("needs a number or default where it has {}", literal_text(bound));
  return bound;
}

bool is_size_bound(const Value& value) {
  return is_whole_number(value) || value.is_default_keyword() || value == "default";
}

// `min`, `min, max` or `Integer[min, max]`.
Range size_of(Parameters parameters) {
  if (parameters.empty()) return {};
  const NodePtr type = as_type(parameters.front());
  if (parameters.size() == 1 && type && type->kind == Kind::integer) return type->range.as_size();
  Array bounds(parameters.begin(), parameters.end());
  if (!std::ranges::all_of(bounds, is_size_bound)) fail("needs integers or default for its size");
  if (bounds.size() == 2 && bounds.back().is_string()) bounds.pop_back();
  return range_of(bounds, number_bound).as_size();
}

Range integer_range(Parameters parameters) {
  const Value& first = parameters.front();
  if (parameters.size() == 1 && !is_size_bound(first)) fail("needs an integer or default for its minimum");
  // Puppet checks only that two bounds are in order, and no value lies between two strings (fuzz/string-bounds).
  if (parameters.size() == 2 && first.is_string() && parameters.back().is_string() && parameters.back() != "default") {
    return range_of(parameters, [](const Value& bound) { return bound; });
  }
  return range_of(parameters.back() == "default" && parameters.size() == 2 ? parameters.first(1) : parameters,
                  number_bound);
}

Range float_range(Parameters parameters) {
  if (parameters.size() == 1 && parameters.front().is_undef()) fail("needs a number or default for its minimum");
  return range_of(parameters, [](const Value& bound) { return Value(ruby::to_float(number_bound(bound))); });
}

NodePtr array_type(Parameters parameters) {
  expect_count(parameters, 1, 3);
  // With sizes alone the elements must be `default`, which Puppet cannot have meant (scenario types/array).
  if (parameters.size() == 2 && !as_type(parameters.front())) {
    return array_of(plain(Kind::default_keyword), size_of(parameters));
  }
  return array_of(type_parameter(parameters.front()), size_of(parameters.subspan(1)));
}

NodePtr hash_type(Parameters parameters) {
  expect_count(parameters, 2, 4);
  if (parameters.size() == 2 && !as_type(parameters.front())) {
    return hash_of(plain(Kind::default_keyword), plain(Kind::default_keyword), size_of(parameters));
  }
  return hash_of(type_parameter(parameters[0]), type_parameter(parameters[1]), size_of(parameters.subspan(2)));
}

NodePtr tuple_type(Parameters parameters) {
  std::size_t bound_count = is_size_bound(parameters.back()) ? 1 : 0;
  if (parameters.size() > 1 && is_size_bound(parameters[parameters.size() - 2])) bound_count = 2;
  Array bounds(parameters.end() - static_cast<std::ptrdiff_t>(bound_count), parameters.end());
  if (!bounds.empty() && !is_whole_number(bounds.front())) bounds.front() = 0;
  Node tuple{.kind = Kind::tuple, .range = size_of(bounds)};
  for (const Value& part : parameters.first(parameters.size() - bound_count)) {
    tuple.parts.push_back(type_or_example(part));
  }
  return make(std::move(tuple));
}

Member struct_member(const Value& key, NodePtr type) {
  if (key.is_string() && !key.as_string().empty()) {
    const bool optional = accepts_undef(*type);
    return {key.as_string(), optional, std::move(type)};
  }
  const NodePtr key_type = as_type(key);
  const bool wrapped = key_type && (key_type->kind == Kind::optional || key_type->kind == Kind::not_undef);
  const Node* name = wrapped ? key_type->inner() : nullptr;
  if (name == nullptr || name->kind != Kind::string || name->values.empty()) {
    fail("needs a name, Optional[name] or NotUndef[name] where it has the key {}", literal_text(key));
  }
  return {name->values.front().as_string(), key_type->kind == Kind::optional, std::move(type)};
}

NodePtr struct_type(Parameters parameters) {
  expect_count(parameters, 1, 1);
  if (!parameters.front().is_hash()) fail("takes a hash of names and types");
  Node structure{.kind = Kind::structure};
  for (const auto& [key, type] : parameters.front().as_hash()) {
    structure.members.push_back(struct_member(key, type_or_example(type)));
  }
  return make(std::move(structure));
}

NodePtr enum_type(Array strings) {
  const bool ignores_case = strings.back() == true;
  if (strings.back().is_boolean()) strings.pop_back();
  if (strings.empty() || !std::ranges::all_of(strings, &Value::is_string)) fail("takes one or more strings");
  return enum_of(std::move(strings), ignores_case);
}

Value regexp_parameter(const Value& parameter, const Limits& limits) {
  if (parameter.is_string()) return make_rich<Regexp>(parameter.as_string(), limits);
  if (rich_cast<Regexp>(parameter) == nullptr)
    fail("needs a regular expression where it has {}", literal_text(parameter));
  return parameter;
}

NodePtr pattern_type(Parameters parameters, const Limits& limits) {
  Node pattern{.kind = Kind::pattern};
  std::unordered_set<Value> seen;
  for (const Value& parameter : parameters) {
    const NodePtr type = as_type(parameter);
    Array regexps =
        type && (type->kind == Kind::pattern || type->kind == Kind::regexp) ? type->values : Array{parameter};
    if (regexps.empty() && type->kind == Kind::regexp) regexps.emplace_back("");
    for (const Value& source : regexps) {
      Value regexp = regexp_parameter(source, limits);
      if (seen.insert(regexp).second) pattern.values.push_back(std::move(regexp));
    }
  }
  return make(std::move(pattern));
}

NodePtr variant_type(Parameters parameters) {
  Nodes alternatives;
  for (const Value& parameter : parameters) alternatives.push_back(type_parameter(parameter));
  return variant_of(alternatives);
}

NodePtr wrapping_type(Kind kind, Parameters parameters) {
  expect_count(parameters, 1, 1);
  const Value& parameter = parameters.front();
  if (parameter.is_string() && (kind == Kind::optional || kind == Kind::not_undef)) return wrap(kind, infer(parameter));
  // Sensitive drops sizes and ranges, so that a check cannot reveal them (scenario types/sensitive).
  return wrap(kind, kind == Kind::sensitive ? generalize(type_parameter(parameter)) : type_parameter(parameter));
}

NodePtr semver_type(Parameters parameters) {
  Array ranges;
  for (const Value& range : parameters) {
    if (!range.is_string()) fail("takes version ranges as strings");
    ranges.push_back(make_rich<SemVerRange>(range.as_string()));
  }
  return semver_of(std::move(ranges));
}

NodePtr uri_type(Parameters parameters) {
  static const NodePtr conditions = [] {
    const std::string text =
        "Optional[Variant[String[1], Regexp, Type[Pattern], Type[Enum], Type[NotUndef], Type[Undef]]]";
    std::string members = "port => Optional[Variant[Integer[0], Type[NotUndef], Type[Undef]]]";
    for (const char* part : {"scheme", "userinfo", "host", "path", "query", "fragment", "opaque"}) {
      members += fmt::format(", {} => {}", part, text);
    }
    return read_type(fmt::format("Struct[{}]", members));
  }();
  expect_count(parameters, 1, 1);
  Value wanted = parameters.front();
  if (wanted.is_string()) {
    wanted = Uri::parse(wanted.as_string()).as_conditions();
    if (!wanted.as_hash().contains("scheme")) fail("needs a URI with a scheme");
  } else if (wanted.is_hash() && !matches(*conditions, wanted)) {
    fail("takes a URI or a hash of conditions on its parts");
  }
  if (!wanted.is_hash() || wanted.as_hash().empty()) return plain(Kind::uri);
  return make({.kind = Kind::uri, .values = {wanted}});
}

NodePtr error_type(Parameters parameters) {
  static const NodePtr conditions = read_type(
      "Hash[Enum[kind, issue_code], Optional[Variant[String, Regexp, Type[Enum], Type[Pattern], Type[NotUndef], "
      "Type[Undef]]], 1]");
  Hash given{{"kind", parameters.front()}};
  if (parameters.size() > 1) {
    given.set("issue_code", parameters[1]);
  } else if (parameters.front().is_hash()) {
    given = parameters.front().as_hash();
  }
  Hash wanted;
  for (const auto& [name, condition] : given) {
    if (!condition.is_default_keyword()) wanted.set(name, condition);
  }
  if (!matches(*conditions, wanted)) fail("takes a string, a pattern or a type for its kind or its issue_code");
  return make({.kind = Kind::object, .values = {std::move(wanted)}, .name = "Error"});
}

}  // namespace

NodePtr parameterize(const Node& base, const Array& parameters, const Limits& limits) {
  const Kind kind = base.kind;
  switch (kind) {
    case Kind::integer: return make({.kind = kind, .range = integer_range(parameters)});
    case Kind::floating: return make({.kind = kind, .range = float_range(parameters)});
    case Kind::timespan: return make({.kind = kind, .range = range_of(parameters, timespan_from)});
    case Kind::timestamp: return make({.kind = kind, .range = range_of(parameters, timestamp_from)});
    case Kind::string:
    case Kind::collection: return make({.kind = kind, .range = size_of(parameters)});
    case Kind::array: return array_type(parameters);
    case Kind::hash: return hash_type(parameters);
    case Kind::tuple: return tuple_type(parameters);
    case Kind::structure: return struct_type(parameters);
    case Kind::enumeration: return enum_type(parameters);
    case Kind::pattern: return pattern_type(parameters, limits);
    case Kind::variant: return variant_type(parameters);
    case Kind::semver: return semver_type(parameters);
    case Kind::uri: return uri_type(parameters);
    case Kind::foreign: return parameterize_foreign(base, parameters);
    case Kind::optional:
    case Kind::not_undef:
    case Kind::sensitive:
    case Kind::type:
    case Kind::iterable: return wrapping_type(kind, parameters);
    case Kind::init:
      return make({.kind = kind,
                   .parts = {type_parameter(parameters.front())},
                   .values = Array(parameters.begin() + 1, parameters.end())});
    case Kind::regexp:
      expect_count(parameters, 1, 1);
      return make({.kind = kind, .values = {regexp_parameter(parameters.front(), limits)}});
    case Kind::boolean:
      if (parameters.size() != 1 || !parameters.front().is_boolean()) fail("takes true or false");
      return make({.kind = kind, .values = parameters});
    case Kind::object:
      if (base.name == "Error") return error_type(parameters);
      if (base.name.empty()) fail("with a definition is not supported");
      break;
    default: break;
  }
  fail("takes no parameters");
}

}  // namespace hierax::types
