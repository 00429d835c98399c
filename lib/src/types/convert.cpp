#include "types/convert.h"

#include <algorithm>
#include <set>

#include "support/stack.h"
#include "types/constructor.h"
#include "types/match.h"
#include "types/mismatch.h"
#include "types/reader.h"
#include "types/support.h"
#include "types/type_text.h"

namespace hierax::types {
namespace {

// The type whose `new()` serves this one. An alias that only wraps itself ends at a wrapper, which has none.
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
    case Kind::floating: return float_constructor();
    case Kind::numeric: return numeric_constructor();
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

bool takes_one_argument(const Overload& overload) {
  return overload.signature->sizes() == Range{1, 1};
}

Array with_first(const Value& first, Array rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

// Init spreads an array over the parameters, unless the array as a whole is an argument that fits.
Value create_through_init(const Node& init, const Value& value, const Limits& limits) {
  const auto takes_whole = [&](const Overload& overload) {
    return takes_one_argument(overload) && matches(*overload.signature->inner(), value);
  };
  const bool whole = std::ranges::any_of(constructor_of_init(init).overloads, takes_whole) || !value.is_array() ||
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
  for (const Overload& overload : constructor.overloads) {
    if (matches(*overload.signature, all)) return overload.run({arguments, limits});
  }
  fail("it takes {}", constructor.usage);
}

}  // namespace

Array Call::named(std::initializer_list<std::string_view> keys) const {
  Array values;
  for (const std::string_view key : keys) values.push_back(entry_or_undef(arguments.front(), key));
  return values;
}

Overload::Overload(std::string_view parameters, Value (*function)(const Call&))
    : signature(read_type(fmt::format("Tuple[{}]", parameters))), run(function) {}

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

NodePtr initializer_type(const Node& init) {
  Nodes accepted;
  for (const Overload& overload : constructor_of_init(init).overloads) {
    const Node& signature = *overload.signature;
    bool fits = signature.sizes().contains(init.values.size() + 1);
    for (std::size_t index = 0; fits && index < init.values.size(); ++index) {
      fits = matches(signature.element(index + 1), init.values[index]);
    }
    if (fits) accepted.push_back(signature.parts.front());
    if (init.values.empty() && !takes_one_argument(overload)) accepted.push_back(overload.signature);
  }
  if (accepted.empty()) fail("{} has arguments that no conversion takes", type_text(init));
  return variant_of(accepted);
}

bool initializes(const Node& init, const Value& value) {
  return matches(*initializer_type(init), value);
}

}  // namespace hierax::types
