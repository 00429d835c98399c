#include "inputs/hcl/expression_parser.h"

#include <algorithm>
#include <array>

#include "inputs/hcl/literals.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::inputs::hcl {
namespace {

constexpr std::array<std::string_view, 14> operators{
    "+", "-", "*", "/", "%", "!", "==", "!=", "<", ">", "<=", ">=", "&&", "||"};

std::string describe_stray(std::string_view character) {
  if (character == "'") return "a single quote; strings take double quotes";
  if (character == ";") return "';'; put each argument on its own line";
  if (character == "\u00A0") return "a no-break space (U+00A0)";
  if (character == "\u201C" || character == "\u201D") return "a typographic quote; strings take plain double quotes";
  const char32_t code = decode_utf8(character)->code;
  if (code > ' ' && code <= '~') return quote(character);
  return fmt::format("the character U+{:04X}", static_cast<std::uint32_t>(code));
}

std::string describe_token(const Token& token) {
  switch (token.kind) {
    case Token::Kind::number: return "a number";
    case Token::Kind::stray: return describe_stray(token.text);
    case Token::Kind::newline: return "the end of the line";
    case Token::Kind::template_open:
    case Token::Kind::template_text:
    case Token::Kind::template_close: return "a string";
    case Token::Kind::end: return "the end of the file";
    default: return quote(token.text);
  }
}

[[noreturn]] void refuse_construct(const Token& token, std::string_view construct) {
  throw Refused{Rule::unsupported, token.line, fmt::format("{} is not supported", construct), token.column};
}

void refuse_if_operator(const Token& token) {
  if (token.is("?")) refuse_construct(token, "a conditional expression ('? :')");
  if (token.kind == Token::Kind::symbol && std::ranges::count(operators, token.text) > 0) {
    refuse_construct(token, fmt::format("the operator {}", quote(token.text)));
  }
}

class ExpressionParser {
 public:
  ExpressionParser(TokenCursor& cursor, const Limits& limits) : cursor_(cursor), limits_(limits) {}

  /// `multiline` is whether newlines are white space here, as they are in all brackets but an object's braces.
  Expression expression(bool multiline) {
    check_nesting(depth_++, limits_, cursor_.peek().line);
    if (multiline) cursor_.skip_newlines();
    Expression result = term();
    for (bool traversing = false;; traversing = true) {
      if (multiline) cursor_.skip_newlines();
      if (!cursor_.peek().is(".") && !cursor_.peek().is("[")) break;
      if (!traversing) start_traversal(result);
      step(result.operands, multiline);
    }
    refuse_if_operator(cursor_.peek());
    --depth_;
    return result;
  }

 private:
  static Expression literal(Value value, int line) { return {Expression::Kind::literal, line, std::move(value)}; }

  static void start_traversal(Expression& base) {
    if (base.kind == Expression::Kind::traversal) return;
    Expression traversal{.kind = Expression::Kind::traversal, .line = base.line};
    traversal.operands.push_back(std::move(base));
    base = std::move(traversal);
  }

  void expect(std::string_view symbol, std::string_view expected) {
    if (!cursor_.accept(symbol)) throw cursor_.unexpected(expected);
  }

  Expression term() {
    const Token& token = cursor_.peek();
    if (token.kind == Token::Kind::identifier) return named();
    if (token.kind == Token::Kind::template_open) return text();
    if (token.kind == Token::Kind::number) return literal(whole_number(cursor_.take(), false), token.line);
    if (cursor_.accept("-") && cursor_.at(Token::Kind::number)) {
      return literal(whole_number(cursor_.take(), true), token.line);
    }
    refuse_if_operator(token);
    if (cursor_.accept("[")) return tuple(token.line);
    if (cursor_.accept("{")) return object(token.line);
    expect("(", "a value");
    Expression inner = expression(true);
    expect(")", "')'");
    return inner;
  }

  Expression named() {
    const Token& name = cursor_.take();
    if (cursor_.peek().is("::")) refuse_construct(name, "a function call with a namespace ('::')");
    if (cursor_.accept("(")) return {Expression::Kind::call, name.line, name.text, list_until(")")};
    if (name.text == "true" || name.text == "false") return literal(name.text == "true", name.line);
    if (name.text == "null") return literal({}, name.line);
    return {Expression::Kind::name, name.line, name.text};
  }

  void step(std::vector<Expression>& steps, bool multiline) {
    const bool bracket = cursor_.take().is("[");
    if (bracket || multiline) cursor_.skip_newlines();
    const Token& token = cursor_.peek();
    if (token.is("*")) refuse_construct(token, "a splat expression ('[*]' or '.*')");
    if (bracket) {
      steps.push_back(expression(true));
      expect("]", "']'");
    } else if (token.kind == Token::Kind::identifier) {
      steps.push_back(literal(cursor_.take().text, token.line));
    } else if (token.kind == Token::Kind::number && token.text.find('.') == std::string_view::npos) {
      steps.push_back(literal(whole_number(cursor_.take(), false), token.line));
    } else {
      throw cursor_.unexpected("an attribute's name after '.'");
    }
  }

  std::vector<Expression> list_until(std::string_view close) {
    std::vector<Expression> elements;
    for (cursor_.skip_newlines(); !cursor_.accept(close); cursor_.skip_newlines()) {
      elements.push_back(expression(true));
      if (cursor_.peek().is("...")) refuse_construct(cursor_.peek(), "argument expansion ('...')");
      if (!cursor_.peek().is(close)) expect(",", fmt::format("',' or '{}'", close));
    }
    return elements;
  }

  void refuse_if_for() {
    cursor_.skip_newlines();
    if (cursor_.at(Token::Kind::identifier) && cursor_.peek().text == "for") {
      refuse_construct(cursor_.peek(), "a 'for' expression");
    }
  }

  Expression tuple(int line) {
    refuse_if_for();
    return {Expression::Kind::tuple, line, {}, list_until("]")};
  }

  Expression object(int line) {
    refuse_if_for();
    Expression result{.kind = Expression::Kind::object, .line = line};
    for (; !cursor_.accept("}"); cursor_.skip_newlines()) {
      result.operands.push_back(key());
      if (!cursor_.accept(":")) expect("=", "'=' or ':' after the key");
      result.operands.push_back(expression(false));
      if (!cursor_.peek().is("}") && !cursor_.at(Token::Kind::newline)) expect(",", "',', a new line or '}'");
    }
    return result;
  }

  Expression key() {
    if (!cursor_.at(Token::Kind::identifier)) return expression(false);
    const Token& name = cursor_.take();
    if (cursor_.peek().is(".")) {
      throw Refused{Rule::syntax, name.line,
                    "this key is ambiguous: put a name with dots in quotes, and a reference in parentheses"};
    }
    return literal(name.text, name.line);
  }

  Expression text() {
    TemplateBuilder builder(cursor_.take());
    for (const Token* part = &cursor_.take(); part->kind != Token::Kind::template_close; part = &cursor_.take()) {
      if (part->kind == Token::Kind::template_text) {
        builder.add_text(*part);
        continue;
      }
      if (part->kind == Token::Kind::directive_open) {
        refuse_construct(*part, "a template directive ('%{ if }' or '%{ for }'; for the text '%{', write '%%{')");
      }
      Expression inner = expression(true);
      if (!cursor_.at(Token::Kind::sequence_close)) throw cursor_.unexpected("'}' to end the interpolation");
      builder.add_interpolation(*part, std::move(inner), cursor_.take());
    }
    return std::move(builder).finish();
  }

  TokenCursor& cursor_;
  const Limits& limits_;
  std::size_t depth_ = 0;
};

}  // namespace

bool TokenCursor::accept(std::string_view symbol) {
  if (!token->is(symbol)) return false;
  ++token;
  return true;
}

void TokenCursor::skip_newlines() {
  while (at(Token::Kind::newline)) ++token;
}

Refused TokenCursor::unexpected(std::string_view expected) const {
  return {Rule::syntax, token->line, fmt::format("expected {}, found {}", expected, describe_token(*token)),
          token->column};
}

Expression parse_expression_at(TokenCursor& cursor, const Limits& limits) {
  return ExpressionParser(cursor, limits).expression(false);
}

void check_nesting(std::size_t depth, const Limits& limits, int line) {
  if (depth > limits.nesting) {
    throw Refused{Rule::limit, line, limit_error("nested too deeply", limits, &Limits::nesting).message()};
  }
  check_stack_room();
}

}  // namespace hierax::inputs::hcl
