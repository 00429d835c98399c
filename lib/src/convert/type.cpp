#include "hierax/type.h"

#include "convert/convert.h"
#include "ruby/regex.h"
#include "types/matching/match.h"
#include "types/matching/mismatch.h"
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
  const ruby::SearchBudget budget(limits_);
  return types::matches(*node_, value);
}

std::optional<std::string> Type::mismatch(const Value& value) const {
  const ruby::SearchBudget budget(limits_);
  return types::describe_mismatch(*node_, value);
}

std::optional<Value> Type::mismatched_part(const Value& value) const {
  const ruby::SearchBudget budget(limits_);
  return types::mismatched_part(*node_, value);
}

Value Type::convert(const Value& value, const Array& arguments) const {
  Array all{value};
  all.insert(all.end(), arguments.begin(), arguments.end());
  const ruby::SearchBudget budget(limits_);
  Value result = types::create(*node_, all, limits_);
  // An array or hash that was only rearranged has kept the marks on the parts that had them.
  const bool rearranged = value.depth() > 0 && result.depth() > 0 && result.marks() == value.marks();
  Value::Marks marks = rearranged ? 0 : value.marks();
  for (const Value& argument : arguments) marks |= argument.marks();
  return result.marked(marks).at_line(value.line(), value.column());
}

std::string Type::to_string() const {
  return types::type_text(*node_);
}

Value Type::to_value() const {
  return make_rich<types::TypeValue>(node_);
}

}  // namespace hierax
