#include <algorithm>

#include "convert/constructor.h"
#include "convert/stringify.h"
#include "rich/binary.h"
#include "rich/regexp.h"
#include "rich/semver.h"
#include "rich/time/time_value.h"
#include "rich/uri.h"
#include "types/object.h"
#include "types/reader.h"
#include "types/type_value.h"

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
    return make_rich<TypeValue>(read_type(call[0].as_string(), {}, call.limits), call[0].as_string().size());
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

}  // namespace

Value new_rich(Overload overload, const Call& call) {
  switch (overload) {
    case Overload::string: return stringify(call[0], call[1], call.limits);
    case Overload::sensitive: return call[0].is_sensitive() ? call[0] : Value::sensitive(call[0]);
    case Overload::regexp: return new_regexp(call);
    case Overload::type: return new_type(call);
    case Overload::binary: return new_binary(call);
    case Overload::binary_by_name: return new_binary({call.named({"value", "format"}), call.limits});
    case Overload::uri_from_string: return make_rich<Uri>(Uri::parse(call[0].as_string()));
    case Overload::uri_by_name: return make_rich<Uri>(Uri::build(call[0]));
    case Overload::semver_from_string: return make_rich<SemVer>(Version::parse(call[0].as_string()));
    case Overload::semver_from_parts: return semver_from_parts(call);
    case Overload::semver_by_name:
      return semver_from_parts({call.named({"major", "minor", "patch", "prerelease", "build"}), call.limits});
    case Overload::range_from_string: return make_rich<SemVerRange>(call[0].as_string());
    case Overload::range_between: return semver_range_between(call);
    case Overload::range_by_name: return semver_range_between({call.named({"min", "max", "exclude_max"}), call.limits});
    case Overload::timespan: return timespan_from(call[0]);
    case Overload::timespan_from_string: return timespan_from(by_name(call, {"string", "format"}));
    case Overload::timespan_from_fields: return timespan_from_fields(call);
    case Overload::timestamp: return timestamp_from(call[0]);
    case Overload::timestamp_from_string: return timestamp_from(by_name(call, {"string", "format", "timezone"}));
    case Overload::error: return new_object("Error", call, {"msg", "kind", "details", "issue_code"});
    default: return new_object("Deferred", call, {"name", "arguments"});
  }
}

}  // namespace hierax::types
