#include "types/syntax.h"

#include <utility>

#include "rich/support.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "types/lexer.h"

namespace hierax::types {
namespace {

Value negated(const Value& number) {
  if (number.is_float()) return -number.as_float();
  const std::string digits = ruby::integer_to_s(number);
  return Value::integer_from_decimal(digits.starts_with('-') ? digits.substr(1) : '-' + digits);
}

class Parser {
 public:
  Parser(std::string_view text, const Limits& limits) : lexer_(text, limits), limits_(limits), token_(lexer_.next()) {}

  Expression whole_expression() {
    Expression result = expression(0);
    if (token_.form != Token::Form::end) unexpected("nothing more");
    return result;
  }

  Definition definition() {
    if (!accept("type")) unexpected("'type NAME = ...'");
    if (token_.form != Token::Form::type_name) unexpected("the name of the type");
    const std::string_view name = advance().text;
    expect("=");
    return {name, whole_expression()};
  }

 private:
  using Form = Expression::Form;

  Token advance() {
    consumed_end_ = token_.text.data() + token_.text.size();
    return std::exchange(token_, lexer_.next());
  }

  bool at(std::string_view text) const { return token_.text == text; }

  bool accept(std::string_view text) {
    if (!at(text)) return false;
    advance();
    return true;
  }

  void expect(std::string_view text) {
    if (!accept(text)) unexpected(fmt::format("'{}'", text));
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    const std::string found = token_.form == Token::Form::end ? "the end" : fmt::format("'{}'", token_.text);
    const std::string_view hint = token_.form == Token::Form::keyword ? ", which is a reserved word" : "";
    throw TypeError(fmt::format("expected {}, found {}{}", wanted, found, hint), {.line = token_.line});
  }

  Expression expression(std::size_t depth) {
    check_stack_room();
    if (depth > limits_.nesting) {
      throw limit_error("the type is nested too deeply", limits_, &Limits::nesting, {.line = token_.line});
    }
    const char* const start = token_.text.data();
    const int line = token_.line;
    Expression result = term(depth + 1);
    result.text = {start, consumed_end_};
    result.line = line;
    return result;
  }

  Expression term(std::size_t depth) {
    if (token_.form == Token::Form::literal) return {.form = Form::literal, .value = advance().value};
    if (token_.form == Token::Form::type_name) return named_type(depth);
    if (accept("[")) return {.form = Form::list, .items = arguments(depth)};
    if (accept("{")) return hash(depth);
    if (!accept("-")) unexpected("a type or a parameter");
    Expression operand = expression(depth);
    // Ruby's minus leaves a string as it is.
    if (operand.value.is_string()) return operand;
    if (!operand.value.is_number()) throw TypeError("only a number can be negative", {.line = operand.line});
    return {.form = Form::literal, .value = negated(operand.value)};
  }

  Expression named_type(std::size_t depth) {
    const std::string_view name = advance().text;
    if (token_.follows_space || !accept("[")) return {.form = Form::name, .name = name};
    if (at("]")) unexpected("a parameter");
    return {.form = Form::access, .name = name, .items = arguments(depth)};
  }

  // Up to and with the closing bracket. Neighbouring `key => value` pairs make one hash, without braces.
  std::vector<Expression> arguments(std::size_t depth) {
    std::vector<Expression> items;
    bool in_pairs = false;
    while (!at("]")) {
      const bool must_be_key = at_keyword_key();
      Expression item = key(depth);
      if (must_be_key || at("=>")) {
        if (!std::exchange(in_pairs, true)) items.push_back({.form = Form::hash, .line = item.line});
        add_pair(items.back(), std::move(item), depth);
      } else {
        in_pairs = false;
        items.push_back(std::move(item));
      }
      if (!accept(",")) break;
    }
    expect("]");
    return items;
  }

  Expression hash(std::size_t depth) {
    Expression result{.form = Form::hash};
    while (!at("}")) {
      add_pair(result, key(depth), depth);
      if (!accept(",")) break;
    }
    expect("}");
    return result;
  }

  bool at_keyword_key() const { return at("type") || at("function"); }

  Expression key(std::size_t depth) {
    return at_keyword_key() ? Expression{.form = Form::literal, .value = advance().value} : expression(depth);
  }

  void add_pair(Expression& pairs, Expression pair_key, std::size_t depth) {
    expect("=>");
    pairs.items.push_back(std::move(pair_key));
    pairs.items.push_back(key(depth));
  }

  Lexer lexer_;
  const Limits& limits_;
  Token token_;
  const char* consumed_end_ = nullptr;
};

}  // namespace

Expression parse_expression(std::string_view text, const Limits& limits) {
  return Parser(text, limits).whole_expression();
}

Definition parse_definition(std::string_view text, const Limits& limits) {
  return Parser(text, limits).definition();
}

}  // namespace hierax::types
