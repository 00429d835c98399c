#include "types/signatures.h"

#include <set>

#include "rich/support.h"
#include "types/matching/match.h"
#include "types/reader.h"
#include "types/type_text.h"

namespace hierax::types {
namespace {

std::string convertible_to_number(std::string_view decimal) {
  return fmt::format(
      "Variant[Numeric, Boolean, Timespan, Timestamp, Pattern[/\\A[+-]?\\s*(?:0[xX]\\h+|0[bB][01]+|{})\\z/]]", decimal);
}

constexpr std::string_view formats_parameter = "Variant[String[2], Array[String[2], 1]]";

const Constructor& integer_constructor() {
  static const std::string from = convertible_to_number(R"(\d+)");
  static const std::string radix = "Variant[Default, Integer[2, 2], Integer[8, 8], Integer[10, 10], Integer[16, 16]]";
  static const Constructor constructor{
      "a number, a Boolean, a time or a string that spells an integer, and optionally a radix (2, 8, 10 or 16) and abs "
      "(a Boolean)",
      {{Overload::integer, fmt::format("{},{}, Boolean, 1, 3", from, radix)},
       {Overload::integer_by_name,
        fmt::format("Struct[from => {}, Optional[radix] => {}, Optional[abs] => Boolean]", from, radix)}}};
  return constructor;
}

template <Overload positional, Overload named>
const Constructor& real_constructor() {
  static const std::string from = convertible_to_number(R"(0[0-7]+|(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE]-?\d+)?)");
  static const Constructor constructor{
      "a number, a Boolean, a time or a string that spells a number, and optionally abs (a Boolean)",
      {{positional, from + ", Boolean, 1, 2"},
       {named, fmt::format("Struct[from => {}, Optional[abs] => Boolean]", from)}}};
  return constructor;
}

const Constructor& boolean_constructor() {
  static const Constructor constructor{
      "a number, a Boolean, or one of the strings true, false, yes, no, y and n",
      {{Overload::boolean, "Variant[Integer, Float, Boolean, Enum['true', 'false', yes, no, y, n, true]]"}}};
  return constructor;
}

const Constructor& array_constructor() {
  static const Constructor constructor{
      "an array, a hash, a string, a Binary or a count; or any value and the argument true, which wraps it",
      {{Overload::array_of_elements, "Variant[Binary, Iterable], Boolean[false], 1, 2"},
       {Overload::array_around, "Any, Boolean[true]"}}};
  return constructor;
}

const Constructor& hash_constructor() {
  static const Constructor constructor{
      "an argument, tree or hash_tree, only after an array of [path, value] pairs",
      {{Overload::hash_from_paths, "Array[Tuple[Array, Any], 1], Enum[tree, hash_tree], 1, 2"},
       {Overload::hash_from_pairs, "Array[Tuple[Any, Any], 1]"},
       {Overload::hash_from_alternating, "Any"}}};
  return constructor;
}

const Constructor& string_constructor() {
  static const std::string format = R"(Pattern[/^%[\s\[{(<|+#0-]*(?:[1-9]\d*)?(?:\.\d+)?[a-zA-Z]$/])";
  static const Constructor constructor{
      "any value, and optionally a format such as '%5d' or a hash from types (not their names) to formats",
      {{Overload::string,
        fmt::format("Any, Variant[Default, String[1], Hash[Type, Variant[{0}, Struct[Optional[format] => {0}, "
                    "Optional[separator] => String, Optional[separator2] => String, Optional[string_formats] => "
                    "Hash[Type, {0}]]]]], 1, 2",
                    format)}}};
  return constructor;
}

const Constructor& sensitive_constructor() {
  static const Constructor constructor{"no arguments", {{Overload::sensitive, "Any"}}};
  return constructor;
}

const Constructor& regexp_constructor() {
  static const Constructor constructor{"a string, and optionally escape (a Boolean)",
                                       {{Overload::regexp, "String, Boolean, 1, 2"}}};
  return constructor;
}

const Constructor& type_constructor() {
  static const Constructor constructor{"a string that is not empty", {{Overload::type, "String[1]"}}};
  return constructor;
}

const Constructor& binary_constructor() {
  static const std::string format = "Enum['%b', '%u', '%B', '%s', '%r']";
  static const std::string bytes = "Array[Integer[0, 255]]";
  static const Constructor constructor{
      "an array of bytes, or a string and optionally a format (%B, %b, %u, %s or %r)",
      {{Overload::binary, fmt::format("String, {}, 1, 2", format)},
       {Overload::binary, bytes},
       {Overload::binary_by_name,
        fmt::format("Variant[Struct[value => String, format => Optional[{}]], Struct[value => {}]]", format, bytes)}}};
  return constructor;
}

const Constructor& uri_constructor() {
  static const Constructor constructor{
      "a string that is not empty, or a hash of scheme, userinfo, host, port, path, query, fragment and opaque",
      {{Overload::uri_from_string, "String[1]"},
       {Overload::uri_by_name,
        "Struct[Optional[scheme] => String[1], Optional[userinfo] => String[1], Optional[host] => String[1], "
        "Optional[port] => Integer[0], Optional[path] => String[1], Optional[query] => String[1], Optional[fragment] "
        "=> String[1], Optional[opaque] => String[1]]"}}};
  return constructor;
}

const Constructor& semver_constructor() {
  static constexpr std::string_view number = R"((?:0|[1-9]\d*))";
  static constexpr std::string_view words = R"([0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)";
  static const std::string qualifier = fmt::format(R"(Pattern[/\A{}\Z/])", words);
  static const Constructor constructor{
      "a string such as 1.2.3, or major, minor, patch and optionally prerelease and build, as arguments or in a hash",
      {{Overload::semver_from_string, fmt::format(R"(Pattern[/\A{0}\.{0}\.{0}(?:-{1})?(?:\+{1})?\Z/])", number, words)},
       {Overload::semver_from_parts, fmt::format("Integer[0], Integer[0], Integer[0], {}, 3, 5", qualifier)},
       {Overload::semver_by_name, fmt::format("Struct[major => Integer[0], minor => Integer[0], patch => Integer[0], "
                                              "Optional[prerelease] => {0}, Optional[build] => {0}]",
                                              qualifier)}}};
  return constructor;
}

const Constructor& semver_range_constructor() {
  static const Constructor constructor{
      "a string such as '>=1.2 <2', or SemVers min and max and optionally exclude_max, as arguments or in a hash",
      {{Overload::range_from_string, "String[1]"},
       {Overload::range_between, "Variant[Default, SemVer], Variant[Default, SemVer], Boolean, 2, 3"},
       {Overload::range_by_name,
        "Struct[min => Variant[Default, SemVer], Optional[max] => Variant[Default, SemVer], Optional[exclude_max] => "
        "Boolean]"}}};
  return constructor;
}

const Constructor& timespan_constructor() {
  static const Constructor constructor{
      "seconds, a string and optionally formats, or days, hours, minutes, seconds and smaller units",
      {{Overload::timespan, "Numeric"},
       {Overload::timespan_from_string, fmt::format("String[1], {}, 1, 2", formats_parameter)},
       {Overload::timespan_from_fields, "Integer, 4, 7"},
       {Overload::timespan, fmt::format("Struct[string => String[1], Optional[format] => {}]", formats_parameter)},
       {Overload::timespan,
        "Struct[Optional[negative] => Boolean, Optional[days] => Integer, Optional[hours] => Integer, "
        "Optional[minutes] => Integer, Optional[seconds] => Integer, Optional[milliseconds] => Integer, "
        "Optional[microseconds] => Integer, Optional[nanoseconds] => Integer]"}}};
  return constructor;
}

const Constructor& timestamp_constructor() {
  static const Constructor constructor{
      "seconds since 1970, or a string and optionally formats and a time zone",
      {{Overload::timestamp, "Numeric"},
       {Overload::timestamp_from_string, fmt::format("String[1], {}, String[1], 1, 3", formats_parameter)},
       {Overload::timestamp,
        fmt::format("Struct[string => String[1], Optional[format] => {}, Optional[timezone] => String[1]]",
                    formats_parameter)}}};
  return constructor;
}

const Constructor& error_constructor() {
  static const Constructor constructor{
      "msg and optionally kind, details and issue_code, as arguments or in a hash",
      {{Overload::error, "String[1], Optional[String[1]], Optional[Hash[String[1], Data]], Optional[String[1]], 1, 4"},
       {Overload::error,
        "Struct[msg => String[1], kind => Optional[String[1]], details => Optional[Hash[String[1], Data]], issue_code "
        "=> Optional[String[1]]]"}}};
  return constructor;
}

const Constructor& deferred_constructor() {
  static const std::string name = R"(Pattern[/\A\$?[a-z][a-z0-9_]*(?:::[a-z][a-z0-9_]*)*\z/])";
  static const Constructor constructor{
      "a function's name and optionally an array of arguments, or a hash of name and arguments",
      {{Overload::deferred, name + ", Optional[Array], 1, 2"},
       {Overload::deferred, fmt::format("Struct[name => {}, arguments => Optional[Array]]", name)}}};
  return constructor;
}

}  // namespace

Signature::Signature(Overload which, std::string_view tuple_parameters)
    : overload(which), arguments(read_type(fmt::format("Tuple[{}]", tuple_parameters))) {}

// For an alias such as `A = Optional[A]` this stops at the wrapper, which has no `new()`.
const Node& constructed_type(const Node& type) {
  const auto wraps = [](const Node& node) {
    return (node.kind == Kind::optional || node.kind == Kind::not_undef) && node.inner() != nullptr;
  };
  const Node* actual = &unaliased(type);
  for (std::set<const Node*> seen; wraps(*actual) && seen.insert(actual).second;) actual = &unaliased(*actual->inner());
  return *actual;
}

const Constructor& constructor_of(const Node& type) {
  switch (type.kind) {
    case Kind::integer: return integer_constructor();
    case Kind::floating: return real_constructor<Overload::floating, Overload::floating_by_name>();
    case Kind::numeric: return real_constructor<Overload::numeric, Overload::numeric_by_name>();
    case Kind::boolean: return boolean_constructor();
    case Kind::string: return string_constructor();
    case Kind::array:
    case Kind::tuple: return array_constructor();
    case Kind::hash:
    case Kind::structure: return hash_constructor();
    case Kind::sensitive: return sensitive_constructor();
    case Kind::regexp: return regexp_constructor();
    case Kind::type: return type_constructor();
    case Kind::binary: return binary_constructor();
    case Kind::uri: return uri_constructor();
    case Kind::semver: return semver_constructor();
    case Kind::semver_range: return semver_range_constructor();
    case Kind::timespan: return timespan_constructor();
    case Kind::timestamp: return timestamp_constructor();
    case Kind::reference: fail("no type {} is defined", type.name);
    case Kind::object:
      if (type.name.empty()) fail("Object has no conversion");
      if (type.name == "Error") return error_constructor();
      if (type.name == "Deferred") return deferred_constructor();
      fail("an Object type that a module defines is not supported");
    default: fail("{} has no conversion", type_text(type));
  }
}

const Constructor& constructor_of_init(const Node& init) {
  const Kind kind = init.inner()->kind;
  if (kind == Kind::optional || kind == Kind::not_undef) fail("Init cannot take {}", kind_name(kind));
  return constructor_of(constructed_type(*init.inner()));
}

NodePtr initializer_type(const Node& init) {
  Nodes accepted;
  for (const Signature& signature : constructor_of_init(init).signatures) {
    const Node& arguments = *signature.arguments;
    bool fits = arguments.sizes().contains(init.values.size() + 1);
    for (std::size_t index = 0; fits && index < init.values.size(); ++index) {
      fits = matches(arguments.element(index + 1), init.values[index]);
    }
    if (fits) accepted.push_back(arguments.parts.front());
    if (init.values.empty() && !signature.takes_one_argument()) accepted.push_back(signature.arguments);
  }
  if (accepted.empty()) fail("{} has arguments that no conversion takes", type_text(init));
  return variant_of(accepted);
}

}  // namespace hierax::types
