// The parser's part for expressions.
#include <optional>

#include "support/stack.h"
#include "syntax/lexer.h"
#include "syntax/parser.h"

namespace hierax::syntax {
namespace {

constexpr int prefix_precedence = 11;

// How tightly a symbol binds to the expression before it, or 0 if it cannot follow one.
int precedence(Symbol symbol) {
  using enum Symbol;
  switch (symbol) {
    case keyword_or: return 1;
    case keyword_and: return 2;
    case question_mark: return 3;
    case less:
    case less_or_equal:
    case greater:
    case greater_or_equal: return 4;
    case equal:
    case not_equal: return 5;
    case shift_left:
    case shift_right: return 6;
    case plus:
    case minus: return 7;
    case times:
    case divide:
    case modulo: return 8;
    case match:
    case not_match: return 9;
    case keyword_in: return 10;
    case left_parenthesis:
    case left_bracket:
    case dot:
    case query_start:
    case exported_query_start: return prefix_precedence;
    default: return 0;
  }
}

bool is_statement(const Node& node) {
  return node.is(Form::assignment) || node.is(Form::relationship) || node.is(Form::resource) ||
         node.is(Form::resource_defaults) || node.is(Form::resource_override);
}

// Whether the brace starts a hash rather than a block.
bool starts_hash(const Token* brace) {
  if (brace[1].symbol == Symbol::right_brace) return true;
  std::size_t depth = 1;
  for (const Token* token = brace + 1; depth > 0 && token->symbol != Symbol::end; ++token) {
    using enum Symbol;
    if (token->symbol == arrow && depth == 1) return true;
    if (token->symbol == right_brace || token->symbol == right_bracket || token->symbol == right_parenthesis) {
      --depth;
    } else if (token->symbol >= left_bracket && token->symbol <= group_start) {
      ++depth;
    }
  }
  return false;
}

}  // namespace

const Node* Parser::expression(int lowest_precedence) {
  const Level level(*this);
  const Node* left = operand();
  for (int binding = 0; (binding = precedence(token_->symbol)) >= lowest_precedence;) {
    switch (const Symbol symbol = token_->symbol) {
      case Symbol::left_parenthesis: left = call(left); break;
      case Symbol::left_bracket: left = access(left, true); break;
      case Symbol::dot: left = method_call(left); break;
      case Symbol::query_start:
      case Symbol::exported_query_start: left = collector(left); break;
      case Symbol::question_mark: left = selector(left); break;
      default:
        const Open node = open_with(left);
        ++token_;
        add(expression(binding + 1));
        left = close(node, Form::binary, {}, symbol);
    }
  }
  return left;
}

const Node* Parser::operand() {
  using enum Symbol;
  const Open node = open();
  switch (const Symbol symbol = token_->symbol) {
    case variable: return leaf(Form::variable);
    case string:
    case word: return leaf(Form::string);
    case name: return leaf(Form::name);
    case type_name: return leaf(Form::type_name);
    case number: return leaf(Form::number);
    case boolean: return leaf(Form::boolean);
    case regex: return leaf(Form::regex);
    case keyword_undef: return leaf(Form::undef);
    case keyword_default: return leaf(Form::default_keyword);
    case template_text: return leaf(Form::render_text);
    case string_start: return interpolation();
    case render_start: return render();
    case left_brace: return hash();
    case keyword_if:
    case keyword_unless: return conditional();
    case keyword_case: return case_of();
    case keyword_class:
    case keyword_define: return class_or_defined_type();
    case keyword_function: return function();
    case keyword_node: return node_definition();
    case keyword_type: return ahead() == left_parenthesis ? leaf(Form::name) : type_alias();
    case heredoc: {
      const Token& header = *token_++;
      add(operand());
      return close(node, Form::heredoc, header.text);
    }
    case list_start:
    case left_bracket:
      ++token_;
      items(Items::elements, right_bracket, true);
      return close(node, Form::list);
    case left_parenthesis:
    case group_start:
      ++token_;
      add(assignment());
      expect(right_parenthesis, "')'");
      return close(node, Form::parenthesized);
    case logical_not:
    case minus:
    case times:
      ++token_;
      add(expression(prefix_precedence));
      return close(node, Form::unary, {}, symbol);
    case divide: throw Fault{token_->begin, "the closing / is missing"};
    default: unexpected("an expression");
  }
}

const Node* Parser::call(const Node* function) {
  const Open node{function->begin, children_.size()};
  const bool creates = (function->is(Form::access) ? (*function)[0] : *function).is(Form::type_name);
  if (!creates && !function->is(Form::name)) throw Fault{token_->begin, "only a function or a type can be called"};
  if (creates) add(function);
  ++token_;
  items(Items::arguments, Symbol::right_parenthesis, true);
  if (at(Symbol::pipe)) add(lambda());
  return close(node, Form::call, creates ? "new" : function->text);
}

const Node* Parser::method_call(const Node* receiver) {
  const Open node = open_with(receiver);
  ++token_;
  const Token& name = at(Symbol::keyword_type) ? *token_++ : expect(Symbol::name, "a function's name");
  if (accept(Symbol::left_parenthesis)) items(Items::arguments, Symbol::right_parenthesis, false);
  if (at(Symbol::pipe)) add(lambda());
  return close(node, Form::call, name.text, Symbol::dot);
}

const Node* Parser::access(const Node* left, bool allows_last_comma) {
  const Open node = open_with(left);
  ++token_;
  if (at(Symbol::right_bracket)) unexpected("a parameter");
  items(Items::keys, Symbol::right_bracket, allows_last_comma);
  return close(node, Form::access);
}

const Node* Parser::collector(const Node* type) {
  if (!type->is(Form::type_name)) throw Fault{type->begin, "a collector needs the name of a type"};
  const Open node = open_with(type);
  const Symbol start = token_++->symbol;
  const Symbol end = start == Symbol::query_start ? Symbol::query_end : Symbol::exported_query_end;
  add(at(end) ? absent() : expression());
  expect(end, "the end of the query");
  if (accept(Symbol::left_brace)) {
    attributes();
    expect(Symbol::right_brace, "',' or '}'");
  }
  return close(node, Form::collector, {}, start);
}

// A single entry needs no braces.
const Node* Parser::selector(const Node* test) {
  const Open node = open_with(test);
  ++token_;
  const bool has_braces = accept(Symbol::left_brace);
  do {
    add(expression());
    expect(Symbol::arrow, "'=>'");
    add(expression());
  } while (has_braces && accept(Symbol::comma) && !at(Symbol::right_brace));
  if (has_braces) expect(Symbol::right_brace, "',' or '}'");
  return close(node, Form::selector);
}

const Node* Parser::conditional() {
  check_stack_room();
  const Open node = open();
  const Symbol keyword = token_++->symbol;
  add(expression());
  add(block());
  if (at(Symbol::keyword_elsif) && keyword != Symbol::keyword_unless) {
    add(conditional());
  } else {
    add(accept(Symbol::keyword_else) ? block() : absent());
  }
  return close(node, Form::conditional, {}, keyword);
}

const Node* Parser::case_of() {
  const Open node = open();
  ++token_;
  add(expression());
  expect(Symbol::left_brace, "'{'");
  do {
    const Open option = open();
    do {
      add(expression());
    } while (accept(Symbol::comma));
    expect(Symbol::colon, "':'");
    add(block());
    add(close(option, Form::case_option));
  } while (!accept(Symbol::right_brace));
  return close(node, Form::case_of);
}

const Node* Parser::interpolation() {
  const Open node = open();
  while (true) {
    const bool is_last = at(Symbol::string_end);
    if (token_->text.empty()) {
      ++token_;
    } else {
      add(leaf(Form::string));
    }
    if (is_last) return close(node, Form::interpolation);
    add(assignment());
    if (!at(Symbol::string_middle) && !at(Symbol::string_end)) unexpected("'}'");
  }
}

const Node* Parser::render() {
  const Open node = open();
  ++token_;
  add(at(Symbol::left_brace) && !starts_hash(token_) ? block() : expression());
  expect(Symbol::render_end, "'%>'");
  return close(node, Form::render);
}

const Node* Parser::hash() {
  const Open node = open();
  ++token_;
  while (!at(Symbol::right_brace)) {
    add(hash_part());
    expect(Symbol::arrow, "'=>'");
    add(hash_part());
    if (!accept(Symbol::comma)) break;
  }
  expect(Symbol::right_brace, "',' or '}'");
  return close(node, Form::hash);
}

// In a hash or a list, `type` and `function` are plain strings.
const Node* Parser::hash_part() {
  const bool is_word = (at(Symbol::keyword_type) || at(Symbol::keyword_function)) &&
                       (ahead() == Symbol::arrow || ahead() == Symbol::comma || ahead() == Symbol::right_brace ||
                        ahead() == Symbol::right_bracket || ahead() == Symbol::right_parenthesis);
  return is_word ? leaf(Form::string) : assignment();
}

// Reads up to and with the closing bracket. Neighbouring `key => value` pairs make one hash, without braces.
void Parser::items(Items kind, Symbol closer, bool allows_last_comma) {
  std::optional<Open> pairs;
  const auto close_pairs = [&] {
    if (pairs) add(close(*pairs, Form::hash));
    pairs.reset();
  };
  while (!at(closer)) {
    const bool starts_with_keyword = at(Symbol::keyword_type) || at(Symbol::keyword_function);
    const Node* item = hash_part();
    if (accept(Symbol::arrow)) {
      if (!pairs) pairs = {item->begin, children_.size()};
      add(item);
      add(hash_part());
    } else {
      const bool is_keyword_alone = starts_with_keyword && item->is(Form::string);
      if ((is_keyword_alone && kind != Items::elements) || (kind == Items::keys && is_statement(*item))) {
        unexpected(is_keyword_alone ? "'=>' after a reserved word" : "'=>'");
      }
      close_pairs();
      add(item);
    }
    if (!accept(Symbol::comma)) break;
    if (!allows_last_comma && at(closer)) unexpected("an expression");
  }
  close_pairs();
  expect(closer, closer == Symbol::right_bracket ? "']'" : "')'");
}

}  // namespace hierax::syntax
