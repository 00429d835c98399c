#include "hierax/type.h"

#include "convert/convert.h"
#include "types/match.h"
#include "types/mismatch.h"
#include "types/reader.h"
#include "types/type_value.h"

namespace hierax {

Type::Type(std::shared_ptr<const types::Node> node, const Limits& limits) : node_(std::move(node)), limits_(limits) {}

Type Type::parse(std::string_view expression, const TypeLoader& loader, const Limits& limits) {
  static const TypeLoader no_aliases = [](const std::string&) { return std::nullopt; };
  try {
    return {types::read_type(expression, loader ? loader : no_aliases, limits), limits};
  } catch (const TypeError& error) {
    if (!error.path().empty()) throw;
    throw ArgumentError(fmt::format("'{}' is not a valid type: {}", expression, error.message()));
  }
}

bool Type::matches(const Value& value) const {
  return types::matches(*node_, value);
}

std::optional<std::string> Type::mismatch(const Value& value) const {
  return types::describe_mismatch(*node_, value);
}

Value Type::convert(const Value& value, const Array& arguments) const {
  Array all{value};
  all.insert(all.end(), arguments.begin(), arguments.end());
  return types::create(*node_, all, limits_);
}

std::string Type::to_string() const {
  return types::type_text(*node_);
}

Value Type::to_value() const {
  return types::make_rich<types::TypeValue>(node_);
}

}  // namespace hierax
