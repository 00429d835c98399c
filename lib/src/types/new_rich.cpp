#include <algorithm>

#include "types/binary.h"
#include "types/constructor.h"
#include "types/object.h"
#include "types/reader.h"
#include "types/regexp.h"
#include "types/semver.h"
#include "types/stringify.h"
#include "types/time_value.h"
#include "types/type_value.h"
#include "types/uri.h"

namespace hierax::types {
namespace {

// The hash form of a call with positional arguments.
Hash by_name(const Call& call, std::initializer_list<std::string_view> names) {
  Hash named;
  std::size_t index = 0;
  for (const std::string_view name : names) {
    if (const Value argument = call[index++]; !argument.is_undef()) named.set(name, argument);
  }
  return named;
}

// The errors of both parsers quote their input, which here is a value.
Value new_regexp(const Call& call) {
  const std::string& source = call.arguments[0].as_string();
  try {
    return make_rich<Regexp>(call[1].is_truthy() ? ruby::Regex::escape(source) : source, call.limits);
  } catch (const ruby::RegexError&) {
    fail("the string is not a valid regular expression");
  }
}

Value new_type(const Call& call) {
  try {
    return make_rich<TypeValue>(read_type(call[0].as_string(), {}, call.limits));
  } catch (const TypeError&) {
    fail("the string is not a valid type");
  }
}

Value new_binary(const Call& call) {
  if (call[0].is_string()) {
    return make_rich<Binary>(Binary::decode(call[0], call[1].is_undef() ? "%B" : call[1].as_string()));
  }
  std::string bytes;
  for (const Value& byte : call.arguments[0].as_array()) bytes += static_cast<char>(byte.as_integer());
  return make_rich<Binary>(std::move(bytes));
}

// Puppet keeps a pre-release that is given by itself as one word, dots and digits included.
Value semver_from_parts(const Call& call) {
  Version version{.numbers = {call[0], call[1], call[2]}, .build = call[4].is_undef() ? "" : call[4].as_string()};
  if (!call[3].is_undef()) version.prerelease = Array{call[3]};
  return make_rich<SemVer>(std::move(version));
}

Value semver_range_between(const Call& call) {
  const auto* min = rich_cast<SemVer>(call[0]);
  const auto* max = rich_cast<SemVer>(call[1]);
  return make_rich<SemVerRange>(min != nullptr ? min->version() : Version::lowest(),
                                max != nullptr ? max->version() : Version::highest(), call[2].is_truthy());
}

Value timespan_from_fields(const Call& call) {
  return timespan_from(
      by_name(call, {"days", "hours", "minutes", "seconds", "milliseconds", "microseconds", "nanoseconds"}));
}

Value new_object(std::string name, const Call& call, std::initializer_list<std::string_view> attributes) {
  const Array values = call[0].is_hash() ? call.named(attributes) : call.arguments;
  return make_rich<Object>(std::move(name), by_name({values, call.limits}, attributes));
}

Value new_error(const Call& call) {
  return new_object("Error", call, {"msg", "kind", "details", "issue_code"});
}

Value new_deferred(const Call& call) {
  return new_object("Deferred", call, {"name", "arguments"});
}

constexpr std::string_view formats_parameter = "Variant[String[2], Array[String[2], 1]]";

}  // namespace

const Constructor& string_constructor() {
  static const std::string format = R"(Pattern[/^%[\s\[{(<|+#0-]*(?:[1-9]\d*)?(?:\.\d+)?[a-zA-Z]$/])";
  static const Constructor constructor{
      "any value, and optionally a format such as '%5d' or a hash from types (not their names) to formats",
      {{fmt::format("Any, Variant[Default, String[1], Hash[Type, Variant[{}, Struct[Optional[format] => {}, "
                    "Optional[separator] => String, Optional[separator2] => String, Optional[string_formats] => "
                    "Hash[Type, {}]]]]], 1, 2",
                    format, format, format),
        [](const Call& call) -> Value { return stringify(call[0], call[1], call.limits); }}}};
  return constructor;
}

const Constructor& sensitive_constructor() {
  static const Constructor constructor{
      "no arguments",
      {{"Any", [](const Call& call) { return call[0].is_sensitive() ? call[0] : Value::sensitive(call[0]); }}}};
  return constructor;
}

const Constructor& regexp_constructor() {
  static const Constructor constructor{"a string, and optionally escape (a Boolean)",
                                       {{"String, Boolean, 1, 2", new_regexp}}};
  return constructor;
}

const Constructor& type_constructor() {
  static const Constructor constructor{"a string that is not empty", {{"String[1]", new_type}}};
  return constructor;
}

const Constructor& binary_constructor() {
  static const std::string format = "Enum['%b', '%u', '%B', '%s', '%r']";
  static const std::string bytes = "Array[Integer[0, 255]]";
  static const Constructor constructor{
      "an array of bytes, or a string and optionally a format (%B, %b, %u, %s or %r)",
      {{fmt::format("String, {}, 1, 2", format), new_binary},
       {bytes, new_binary},
       {fmt::format("Variant[Struct[value => String, format => Optional[{}]], Struct[value => {}]]", format, bytes),
        [](const Call& call) { return new_binary({call.named({"value", "format"}), call.limits}); }}}};
  return constructor;
}

const Constructor& uri_constructor() {
  static const Constructor constructor{
      "a string that is not empty, or a hash of scheme, userinfo, host, port, path, query, fragment and opaque",
      {{"String[1]", [](const Call& call) { return make_rich<Uri>(Uri::parse(call[0].as_string())); }},
       {"Struct[Optional[scheme] => String[1], Optional[userinfo] => String[1], Optional[host] => String[1], "
        "Optional[port] => Integer[0], Optional[path] => String[1], Optional[query] => String[1], "
        "Optional[fragment] => String[1], Optional[opaque] => String[1]]",
        [](const Call& call) { return make_rich<Uri>(Uri::build(call[0])); }}}};
  return constructor;
}

const Constructor& semver_constructor() {
  static const std::string qualifier = R"(Pattern[/\A[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*\Z/])";
  static const Constructor constructor{
      "a string such as 1.2.3, or major, minor, patch and optionally prerelease and build, as arguments or in a hash",
      {{fmt::format("Pattern[/"
                    "\\A(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){{2}}(?:-[0-9A-Za-z-]+(?:\\.[0-9A-Za-z-]+)*)?(?:\\+[0-9A-"
                    "Za-z-]+(?:\\.[0-9A-Za-z-]+)*)?\\Z/]"),
        [](const Call& call) { return make_rich<SemVer>(Version::parse(call[0].as_string())); }},
       {fmt::format("Integer[0], Integer[0], Integer[0], {}, 3, 5", qualifier), semver_from_parts},
       {fmt::format("Struct[major => Integer[0], minor => Integer[0], patch => Integer[0], Optional[prerelease] => {}, "
                    "Optional[build] => {}]",
                    qualifier, qualifier),
        [](const Call& call) {
          return semver_from_parts({call.named({"major", "minor", "patch", "prerelease", "build"}), call.limits});
        }}}};
  return constructor;
}

const Constructor& semver_range_constructor() {
  static const Constructor constructor{
      "a string such as '>=1.2 <2', or SemVers min and max and optionally exclude_max, as arguments or in a hash",
      {{"String[1]", [](const Call& call) { return make_rich<SemVerRange>(call[0].as_string()); }},
       {"Variant[Default, SemVer], Variant[Default, SemVer], Boolean, 2, 3", semver_range_between},
       {"Struct[min => Variant[Default, SemVer], Optional[max] => Variant[Default, SemVer], "
        "Optional[exclude_max] => Boolean]",
        [](const Call& call) {
          return semver_range_between({call.named({"min", "max", "exclude_max"}), call.limits});
        }}}};
  return constructor;
}

const Constructor& timespan_constructor() {
  constexpr auto from_first = [](const Call& call) { return timespan_from(call[0]); };
  static const Constructor constructor{
      "seconds, a string and optionally formats, or days, hours, minutes, seconds and smaller units",
      {{"Numeric", from_first},
       {fmt::format("String[1], {}, 1, 2", formats_parameter),
        [](const Call& call) { return timespan_from(by_name(call, {"string", "format"})); }},
       {"Integer, 4, 7", timespan_from_fields},
       {fmt::format("Struct[string => String[1], Optional[format] => {}]", formats_parameter), from_first},
       {"Struct[Optional[negative] => Boolean, Optional[days] => Integer, Optional[hours] => Integer, "
        "Optional[minutes] => Integer, Optional[seconds] => Integer, Optional[milliseconds] => Integer, "
        "Optional[microseconds] => Integer, Optional[nanoseconds] => Integer]",
        from_first}}};
  return constructor;
}

const Constructor& timestamp_constructor() {
  constexpr auto from_first = [](const Call& call) { return timestamp_from(call[0]); };
  static const Constructor constructor{
      "seconds since 1970, or a string and optionally formats and a time zone",
      {{"Numeric", from_first},
       {fmt::format("String[1], {}, String[1], 1, 3", formats_parameter),
        [](const Call& call) { return timestamp_from(by_name(call, {"string", "format", "timezone"})); }},
       {fmt::format("Struct[string => String[1], Optional[format] => {}, Optional[timezone] => String[1]]",
                    formats_parameter),
        from_first}}};
  return constructor;
}

const Constructor& error_constructor() {
  static const Constructor constructor{
      "msg and optionally kind, details and issue_code, as arguments or in a hash",
      {{"String[1], Optional[String[1]], Optional[Hash[String[1], Data]], Optional[String[1]], 1, 4", new_error},
       {"Struct[msg => String[1], kind => Optional[String[1]], details => Optional[Hash[String[1], Data]], "
        "issue_code => Optional[String[1]]]",
        new_error}}};
  return constructor;
}

const Constructor& deferred_constructor() {
  static const std::string name = R"(Pattern[/\A\$?[a-z][a-z0-9_]*(?:::[a-z][a-z0-9_]*)*\z/])";
  static const Constructor constructor{
      "a function's name and optionally an array of arguments, or a hash of name and arguments",
      {{name + ", Optional[Array], 1, 2", new_deferred},
       {fmt::format("Struct[name => {}, arguments => Optional[Array]]", name), new_deferred}}};
  return constructor;
}

}  // namespace hierax::types
