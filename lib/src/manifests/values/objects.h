// The values of Puppet's language that are not data, as far as the evaluator needs them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "hierax/type.h"
#include "hierax/value.h"
#include "ruby/regex.h"
#include "support/text.h"

namespace hierax::manifests {

/// The base of these objects, which the rest of the library does not know.
class OwnObject : public Rich {};

inline bool is_own_object(const Value& value) {
  return rich_cast<OwnObject>(value) != nullptr;
}

class RegexObject final : public OwnObject {
 public:
  explicit RegexObject(ruby::Regex compiled) : regex(std::move(compiled)) {}
  std::string_view type_name() const override { return "Regexp"; }
  std::string to_string() const override { return regex.source(); }

  ruby::Regex regex;
};

/// A data type, or else a resource's reference or a type that we could not read.
class TypeObject final : public OwnObject {
 public:
  explicit TypeObject(std::optional<Type> known) : type(std::move(known)) {}
  std::string_view type_name() const override { return "Type"; }
  std::string to_string() const override { return type ? type->to_string() : ""; }

  std::optional<Type> type;
};

/// `Class['web']`
class ClassReference final : public OwnObject {
 public:
  explicit ClassReference(std::string class_name) : name(std::move(class_name)) {}
  std::string_view type_name() const override { return "Class"; }
  std::string to_string() const override { return name; }

  std::string name;
};

/// The name of a class or a defined type as Puppet files it: in lower case, without leading colons.
inline std::string canonical_name(std::string_view name) {
  return ascii_lower(name.substr(name.starts_with("::") ? 2 : 0));
}

}  // namespace hierax::manifests
