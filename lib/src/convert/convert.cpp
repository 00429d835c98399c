#include "convert/convert.h"

#include <algorithm>

#include "convert/constructor.h"
#include "rich/support.h"
#include "support/stack.h"
#include "types/matching/match.h"
#include "types/matching/mismatch.h"
#include "types/type_text.h"

namespace hierax::types {
namespace {

Array with_first(const Value& first, Array rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

// Init spreads an array over the parameters, unless the array as a whole is an argument that fits.
Value create_through_init(const Node& init, const Value& value, const Limits& limits) {
  const auto takes_whole = [&](const Signature& signature) {
    return signature.takes_one_argument() && matches(*signature.arguments->inner(), value);
  };
  const bool whole = std::ranges::any_of(constructor_of_init(init).signatures, takes_whole) || !value.is_array() ||
                     !init.values.empty() || matches(*init.inner(), value);
  return create(*init.inner(), whole ? with_first(value, init.values) : value.as_array(), limits);
}

Value construct(const Node& type, const Array& arguments, const Limits& limits) {
  if (type.kind == Kind::not_undef && arguments.size() == 1) return arguments.front();
  if (type.kind == Kind::init && type.inner() != nullptr && arguments.size() == 1) {
    return create_through_init(type, arguments.front(), limits);
  }
  const Constructor& constructor = constructor_of(type);
  const Value all = arguments;
  for (const Signature& signature : constructor.signatures) {
    if (!matches(*signature.arguments, all)) continue;
    const Call call{arguments, limits};
    if (signature.overload <= Overload::boolean) return new_number(signature.overload, call);
    if (signature.overload <= Overload::hash_from_alternating) return new_collection(signature.overload, call);
    return new_rich(signature.overload, call);
  }
  fail("it takes {}", constructor.usage);
}

}  // namespace

Array Call::named(std::initializer_list<std::string_view> keys) const {
  Array values;
  for (const std::string_view key : keys) values.push_back(entry_or_undef(arguments.front(), key));
  return values;
}

Value create(const Node& type, const Array& arguments, const Limits& limits) {
  check_stack_room();
  Value first = Call{arguments, limits}[0];
  if (arguments.size() == 1 && type.kind != Kind::init && matches(type, first)) return first;
  try {
    Value result = construct(constructed_type(type), arguments, limits);
    const Keys keys = first.is_hash() ? Keys::by_name : Keys::by_position;
    if (const auto mismatch = describe_mismatch(type, result, keys)) fail("the result does not fit: {}", *mismatch);
    return result;
  } catch (TypeError& error) {
    error.add_context(fmt::format("cannot convert {} to {}", first.type_name(), type_text(type)));
    throw;
  }
}

}  // namespace hierax::types
