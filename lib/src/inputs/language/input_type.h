// The types that a contract can declare.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inputs/hcl/syntax.h"

namespace hierax::inputs {

/// A type of the contract language, which has nothing to do with Puppet's.
struct InputType {
  /// `any` cannot be written. It is the type of a resource's arguments.
  enum class Kind { string, number, boolean, list, set, map, tuple, object, resource, any };

  struct Member {
    std::string name;
    bool optional = false;
  };

  Kind kind = Kind::any;
  /// A collection's one element type, a tuple's elements, or the types of an object's members.
  std::vector<InputType> parts;
  /// In order of name.
  std::vector<Member> members;
  std::string resource_kind;

  /// The index in `members` and `parts`.
  std::optional<std::size_t> find_member(std::string_view name) const;
  /// Text that parse_type reads back.
  std::string to_string() const;
};

/// Throws Refused.
InputType parse_type(const hcl::Expression& expression);

/// An HCL string literal.
std::string hcl_string(std::string_view text);

}  // namespace hierax::inputs
