// The syntax tree of an HCL file.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hierax/value.h"

namespace hierax::inputs::hcl {

struct Expression {
  enum class Kind : std::uint8_t {
    invalid,    ///< refused by the parser, so that nothing more need be said of it
    literal,    ///< `value`
    name,       ///< a bare identifier, in `value`
    text,       ///< a template: `operands` are its literal parts and interpolations
    tuple,      ///< `operands` are the elements
    object,     ///< `operands` are keys and values in turn
    call,       ///< the function that `value` names, on `operands`; only types have these
    traversal,  ///< the first of `operands`, indexed by each of the others; `a.b` is `a["b"]`
  };

  Kind kind = Kind::invalid;
  int line = 0;
  Value value;
  std::vector<Expression> operands;

  bool is_string_literal() const { return kind == Kind::literal && value.is_string(); }
};

struct Attribute {
  std::string name;
  int line = 0;
  Expression expression;
};

struct Block;

struct Body {
  /// Each name occurs once.
  std::vector<Attribute> attributes;
  std::vector<Block> blocks;
};

struct Block {
  std::string type;
  std::vector<std::string> labels;
  int line = 0;
  Body body;
  /// False if the parser had to skip a part of the body.
  bool complete = true;
};

}  // namespace hierax::inputs::hcl
