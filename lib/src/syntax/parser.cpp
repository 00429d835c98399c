// The parser's part for statements and resources.
#include "syntax/parser.h"

#include <algorithm>
#include <array>

#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "syntax/lexer.h"

namespace hierax::syntax {
namespace {

bool is_callable_without_parentheses(const Node& node) {
  static constexpr auto names =
      std::to_array<std::string_view>({"include", "require", "contain", "realize", "tag", "debug", "info", "notice",
                                       "warning", "err", "fail", "import", "break", "next", "return"});
  return node.is(Form::name) && std::ranges::find(names, node.text) != names.end();
}

// A string's text is left out, as it could be a password.
std::string describe(const Token& token) {
  switch (token.symbol) {
    case Symbol::end: return "the end";
    case Symbol::string:
    case Symbol::string_start:
    case Symbol::heredoc: return "a string";
    case Symbol::string_middle:
    case Symbol::string_end: return "the end of the interpolation";
    case Symbol::template_text: return "the template's text";
    case Symbol::variable: return fmt::format("'${}'", token.text);
    case Symbol::regex: return "a regular expression";
    default:
      return fmt::format("'{}'{}", one_line(token.text), is_keyword(token.symbol) ? ", which is a reserved word" : "");
  }
}

int bracket_balance(Symbol symbol) {
  using enum Symbol;
  if (symbol == right_brace || symbol == right_bracket || symbol == right_parenthesis) return -1;
  return symbol >= left_bracket && symbol <= group_start ? 1 : 0;
}

}  // namespace

Parser::Level::Level(Parser& parser) : depth_(parser.depth_) {
  check_stack_room();
  if (depth_ > parser.limits_.nesting) {
    throw limit_error("the code is nested too deeply", parser.limits_, &Limits::nesting,
                      parser.tree_.position(parser.token_->begin));
  }
  ++depth_;
}

void Parser::unexpected(std::string_view wanted) const {
  if (at(Symbol::error)) throw Fault{token_->begin, std::string(token_->text)};
  throw Fault{token_->begin, fmt::format("expected {}, found {}", wanted, describe(*token_))};
}

const Node* Parser::close(Open node, Form form, std::string_view text, Symbol symbol) {
  const std::uint32_t end = std::max(node.begin, token_ != first_ ? token_[-1].end : 0);
  const Node* closed = tree_.add_node(form, symbol, node.begin, end, text, Nodes(children_).subspan(node.first_child));
  children_.resize(node.first_child);
  return closed;
}

const Node* Parser::leaf(Form form) {
  const Token& token = *token_++;
  return tree_.add_node(form, Symbol::end, token.begin, token.end, token.text, {});
}

const Node* Parser::absent() {
  static constexpr Node node;
  return &node;
}

const Node* Parser::whole_manifest() {
  const Open node = open();
  statements(Symbol::end);
  return close(node, Form::block);
}

const Node* Parser::whole_template() {
  const Open node = open();
  try {
    add(accept(Symbol::pipe) ? parameters(Symbol::pipe) : absent());
  } catch (const Fault& fault) {
    tree_.add_error(static_cast<std::uint32_t>(fault.offset), fault.message);
    children_.assign(1, absent());
  }
  add(absent());
  add(whole_manifest());
  return close(node, Form::epp);
}

const Node* Parser::block() {
  const Open node = open();
  expect(Symbol::left_brace, "'{'");
  statements(Symbol::right_brace);
  expect(Symbol::right_brace, "'}'");
  return close(node, Form::block);
}

void Parser::statements(Symbol closer) {
  const std::size_t first_statement = children_.size();
  const Token* const opening = token_;
  const std::string_view outer_class = outer_class_;
  while (!at(closer) && !at(Symbol::end)) {
    const std::size_t count = children_.size();
    const Token* const start = token_;
    try {
      if (start != opening) accept(Symbol::semicolon);
      statement(first_statement);
    } catch (const Fault& fault) {
      // Each block around a fault at the end of the text would report its own missing brace.
      if (!at(Symbol::end) || tree_.errors().empty()) {
        tree_.add_error(static_cast<std::uint32_t>(fault.offset), fault.message);
      }
      children_.resize(std::min(count, children_.size()));
      outer_class_ = outer_class;
      skip_statement(start, closer);
    }
  }
}

// A name such as `include` takes the statement after it as its arguments, even past a semicolon.
void Parser::statement(std::size_t first_statement) {
  if (children_.size() > first_statement && is_callable_without_parentheses(*children_.back())) {
    const Node& function = *children_.back();
    children_.pop_back();
    const Open node{function.begin, children_.size()};
    do {
      add(assignment());
    } while (accept(Symbol::comma));
    return add(close(node, Form::call, function.text));
  }
  add(assignment());
  if (at(Symbol::comma)) throw Fault{token_->begin, "unexpected ','; most functions need parentheses"};
}

// Goes to the first line after the fault that starts outside the brackets which the statement opened.
void Parser::skip_statement(const Token* start, Symbol closer) {
  const Token* const fault = token_;
  std::ptrdiff_t brackets = 0;
  for (token_ = start; !at(Symbol::end); ++token_) {
    if (token_ >= fault && !tree_.has_too_many_errors()) {
      if (at(closer) && brackets <= 0) return;
      const bool follows_line_break = token_ > fault && token_->begin > 0 &&
                                      tree_.position(token_->begin).line > tree_.position(token_[-1].begin).line;
      if (follows_line_break && brackets <= 0) return;
    }
    brackets += bracket_balance(token_->symbol);
  }
}

const Node* Parser::assignment() {
  const Node* target = relationship();
  if (at(Symbol::assign_in_place)) throw Fault{token_->begin, fmt::format("Puppet has no '{}'", token_->text)};
  if (!accept(Symbol::assign)) return target;
  const Level level(*this);
  const Open node = open_with(target);
  add(assignment());
  return close(node, Form::assignment);
}

const Node* Parser::relationship() {
  const Node* left = resource();
  while (accept(Symbol::edge)) {
    const Open node = open_with(left);
    add(resource());
    left = close(node, Form::relationship);
  }
  return left;
}

const Node* Parser::resource() {
  if (at(Symbol::at) || at(Symbol::double_at)) {
    const Level level(*this);
    const Token& mark = *token_++;
    const Node& marked = *resource();
    if (!marked.is(Form::resource) || (marked[0].is(Form::name) && marked[0].text == "class")) {
      throw Fault{mark.begin, "only a resource can be virtual or exported"};
    }
    return tree_.add_node(Form::resource, mark.symbol, mark.begin, marked.end, {}, marked.children);
  }
  const bool declares_class = at(Symbol::keyword_class) && ahead() == Symbol::left_brace;
  const Node* left = declares_class ? leaf(Form::name) : expression();
  while (at(Symbol::left_brace)) left = resource_braces(left);
  return left;
}

const Node* Parser::resource_braces(const Node* left) {
  const Level level(*this);
  const Open node = open_with(left);
  ++token_;
  if (!at_attribute() && !at(Symbol::right_brace) && !at(Symbol::comma)) {
    resource_bodies();
    expect(Symbol::right_brace, "',' or '}'");
    return close(node, Form::resource);
  }
  attributes();
  expect(Symbol::right_brace, "',' or '}'");
  if (left->is(Form::type_name)) return close(node, Form::resource_defaults);
  if (left->is(Form::access)) return close(node, Form::resource_override);
  if (!is_callable_without_parentheses(*left)) throw Fault{left->begin, "a resource needs a title and a colon"};

  // `notice { a => 1 }` is a call with a hash.
  const Node& written = *close(node, Form::block);
  for (const Node* attribute : written.children.subspan(1)) {
    if (attribute->symbol != Symbol::arrow || attribute->text == "*") throw Fault{attribute->begin, "expected a hash"};
    add(tree_.add_node(Form::string, Symbol::end, attribute->begin, attribute->end, attribute->text, {}));
    add(attribute->children.front());
  }
  add(close(node, Form::hash));
  return close(node, Form::call, left->text);
}

void Parser::resource_bodies() {
  do {
    const Open body = open_with(expression());
    expect(Symbol::colon, "':' after the title");
    attributes();
    add(close(body, Form::resource_body));
  } while (accept(Symbol::semicolon) && !at(Symbol::right_brace));
}

bool Parser::at_attribute() const {
  if (at(Symbol::times)) return ahead() == Symbol::arrow;
  return (at(Symbol::name) || is_keyword(token_->symbol)) &&
         (ahead() == Symbol::arrow || ahead() == Symbol::append_arrow);
}

// Puppet allows a comma before the first attribute too.
void Parser::attributes() {
  if (accept(Symbol::comma) && !at_attribute()) return;
  while (at_attribute()) {
    const Open node = open();
    const Token& name = *token_++;
    const Symbol arrow = token_++->symbol;
    add(expression());
    add(close(node, Form::attribute, name.text, arrow));
    if (!accept(Symbol::comma)) return;
  }
}

}  // namespace hierax::syntax
