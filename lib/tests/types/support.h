// Helpers for the tests of types and conversions.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "hierax/error.h"
#include "hierax/render.h"
#include "hierax/type.h"
#include "support/text.h"

namespace hierax::test {

/// The text of each alias's file, by the alias's name in lower case.
using AliasFiles = std::map<std::string, std::string>;

inline Type parse_with(const AliasFiles& files, std::string_view expression, const Limits& limits = {}) {
  const auto loader = [&](const std::string& name) -> std::optional<TypeSource> {
    if (!files.contains(name)) return std::nullopt;
    return TypeSource{files.at(name), name + ".pp"};
  };
  return Type::parse(expression, loader, limits);
}

inline Value converted(std::string_view type, const Value& value, const Array& arguments = {}) {
  return Type::parse(type).convert(value, arguments);
}

inline Value inside_arrays(Value value, int levels) {
  for (int level = 0; level < levels; ++level) value = Array(1, value);
  return value;
}

template <class Thrown>
auto throws_with(const std::string& part) {
  return testing::ThrowsMessage<Thrown>(testing::HasSubstr(part));
}

}  // namespace hierax::test
