#include "hierax/type.h"

#include "fuzzers/targets.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::fuzzers {
namespace {

void check_type_against(const Type& type, const Value& value, const Array& arguments) {
  try {
    require(type.matches(value) != type.mismatch(value).has_value(), "a value either matches or has a mismatch");
    static_cast<void>(type.convert(value, arguments));
  } catch (const Error&) {
    return;
  }
}

std::optional<Type> read_type(std::string_view expression, const std::string& alias_file) {
  const auto load = [&](const std::string& name) {
    return name == "m::a" ? std::optional(TypeSource{alias_file, "a.pp"}) : std::nullopt;
  };
  try {
    return Type::parse(expression, load, tight_limits);
  } catch (const ArgumentError&) {
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

/// Form feeds separate a type, a string to match and convert, the conversion's argument and the file of the alias
/// `M::A`. So this reaches the readers of versions, times, URIs and formats too.
void fuzz_type(std::string_view input) {
  std::vector<std::string> parts = split(input, '\f');
  parts.resize(4);
  const auto type = read_type(parts[0], parts[3]);
  if (!type) return;
  require(!type->to_string().empty(), "a type has a text");

  const Array arguments = parts[2].empty() ? Array() : Array{parts[2]};
  for (const Value& value : Array{parts[1], {}, true, -12, 1.5, Array{1, "a"}, Hash{{"a", Array{}}}}) {
    check_type_against(*type, value, arguments);
  }
}

}  // namespace hierax::fuzzers
