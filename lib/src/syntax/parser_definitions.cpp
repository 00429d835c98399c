// The parser's part for lambdas, classes, defined types, functions, node blocks and type aliases.
#include <string>

#include "support/text.h"
#include "syntax/lexer.h"
#include "syntax/parser.h"

namespace hierax::syntax {

const Node* Parser::lambda() {
  const Open node = open();
  ++token_;
  add(parameters(Symbol::pipe));
  add(accept(Symbol::shift_right) ? type() : absent());
  add(block());
  return close(node, Form::lambda);
}

const Node* Parser::parameters(Symbol closer) {
  const Open list = open();
  while (!at(closer)) {
    const Open node = open();
    add(at(Symbol::type_name) ? type() : absent());
    const Symbol symbol = accept(Symbol::times) ? Symbol::times : Symbol::end;
    const std::string_view name = expect(Symbol::variable, "a parameter").text;
    add(accept(Symbol::assign) ? expression() : absent());
    add(close(node, Form::parameter, name, symbol));
    if (!accept(Symbol::comma)) break;
  }
  expect(closer, closer == Symbol::pipe ? "',' or '|'" : "',' or ')'");
  return close(list, Form::parameters);
}

const Node* Parser::parameters_in_parentheses() {
  if (accept(Symbol::left_parenthesis) || accept(Symbol::group_start)) return parameters(Symbol::right_parenthesis);
  return close(open(), Form::parameters);
}

const Node* Parser::type() {
  if (!at(Symbol::type_name)) unexpected("a type");
  const Node* name = leaf(Form::type_name);
  return at(Symbol::left_bracket) ? access(name, false) : name;
}

std::string_view Parser::definition_name() {
  if (!at(Symbol::name) && !at(Symbol::word) && !at(Symbol::type_name)) {
    unexpected(fmt::format("a name after the reserved word '{}'", token_[-1].text));
  }
  return token_++->text;
}

const Node* Parser::class_or_defined_type() {
  const Open node = open();
  const bool is_class = token_++->symbol == Symbol::keyword_class;
  const std::string_view outer = outer_class_;
  std::string_view name = definition_name();
  if (!outer.empty()) name = tree_.keep(fmt::format("{}::{}", outer, name));
  if (is_class) outer_class_ = name;
  add(parameters_in_parentheses());
  if (is_class && accept(Symbol::keyword_inherits)) {
    const Open parent = open();
    const std::string_view parent_name = accept(Symbol::keyword_default) ? "default" : definition_name();
    add(close(parent, Form::name, parent_name));
  } else {
    add(absent());
  }
  add(block());
  outer_class_ = outer;
  return close(node, is_class ? Form::class_definition : Form::defined_type, name);
}

const Node* Parser::function() {
  const Open node = open();
  ++token_;
  const std::string_view name = definition_name();
  add(parameters_in_parentheses());
  add(accept(Symbol::shift_right) ? type() : absent());
  add(block());
  return close(node, Form::function, name);
}

const Node* Parser::node_definition() {
  const Open node = open();
  ++token_;
  const Open names = open();
  do {
    add(host_name());
  } while (accept(Symbol::comma) && !at(Symbol::left_brace));
  add(close(names, Form::list));
  if (at(Symbol::keyword_inherits)) throw Fault{token_->begin, "a node cannot inherit"};
  add(absent());
  add(block());
  return close(node, Form::node_definition);
}

const Node* Parser::host_name() {
  if (at(Symbol::string) || at(Symbol::word) || at(Symbol::regex) || at(Symbol::keyword_default)) return operand();
  const Open node = open();
  std::string name;
  do {
    if (!at(Symbol::name) && !at(Symbol::number)) unexpected("a node's name, without interpolation");
    name.append(name.empty() ? "" : ".").append(token_++->text);
  } while (accept(Symbol::dot));
  return close(node, Form::string, tree_.keep(name));
}

const Node* Parser::type_alias() {
  const Open node = open();
  ++token_;
  if (!at(Symbol::type_name)) unexpected("the name of the type");
  const Node* left = type();
  expect(Symbol::assign, "'='");
  if (left->is(Form::access)) add(left);
  if (at(Symbol::type_name)) {
    const Node* name = leaf(Form::type_name);
    // `Parent {...}` is short for an Object, of which only the hash is kept.
    add(at(Symbol::left_brace) ? hash() : at(Symbol::left_bracket) ? access(name, true) : name);
  } else if (at(Symbol::left_brace) || at(Symbol::list_start) || at(Symbol::left_bracket)) {
    add(operand());
  } else {
    unexpected("a type");
  }
  return close(node, left->is(Form::access) ? Form::type_mapping : Form::type_alias, left->text);
}

}  // namespace hierax::syntax
