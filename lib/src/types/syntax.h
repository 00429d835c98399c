#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "hierax/value.h"

namespace hierax::types {

/// The part of the Puppet language that a type is written in. It points into the text that was parsed.
struct Expression {
  enum class Form {
    literal,  ///< value
    name,     ///< name
    access,   ///< name[items]
    list,     ///< items
    hash,     ///< items: a key, its value, the next key
  };

  Form form;
  Value value;
  std::string_view name;
  std::vector<Expression> items;
  std::string_view text;
  int line = 0;
};

/// `type NAME = EXPRESSION`
struct Definition {
  std::string_view name;
  Expression expression;
};

/// Both throw TypeError with the line.
Expression parse_expression(std::string_view text, const Limits& limits);
Definition parse_definition(std::string_view text, const Limits& limits);

}  // namespace hierax::types
