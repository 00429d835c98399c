#include "inputs/hcl/parser.h"

#include <algorithm>
#include <map>

#include "inputs/hcl/expression_parser.h"
#include "support/text.h"

namespace hierax::inputs::hcl {
namespace {

/// +1 for a token that opens a bracket or a template, and -1 for one that closes it.
int bracket_balance(const Token& token) {
  if (token.is("{") || token.is("[") || token.is("(") || token.kind == Token::Kind::template_open) return 1;
  if (token.is("}") || token.is("]") || token.is(")") || token.kind == Token::Kind::template_close) return -1;
  return 0;
}

class BodyParser {
 public:
  BodyParser(const std::vector<Token>& tokens, const std::string& path, const Limits& limits, Refusals& refusals)
      : cursor_{tokens.data()}, path_(path), limits_(limits), refusals_(refusals) {}

  ParsedFile run() {
    Block top;
    items(top, 0);
    return {std::move(top.body), top.complete && !lost_track_};
  }

 private:
  using AttributeLines = std::map<std::string_view, int>;

  void items(Block& block, std::size_t depth) {
    AttributeLines lines;
    for (cursor_.skip_newlines(); !at_end_of_body(depth); cursor_.skip_newlines()) {
      const TokenCursor start = cursor_;
      try {
        item(block, lines, depth);
      } catch (const Refused& refused) {
        refusals_.add(path_, refused);
        block.complete = false;
        cursor_ = start;
        skip_item(depth);
      }
    }
  }

  bool at_end_of_body(std::size_t depth) const {
    return cursor_.at(Token::Kind::end) || (depth > 0 && cursor_.peek().is("}"));
  }

  /// Moves to the first newline outside brackets, or to the brace that ends the body. False if a bracket was left
  /// open, so that further items may have been skipped too.
  bool skip_item(std::size_t depth) {
    int open = 0;
    int open_braces = 0;
    while (!cursor_.at(Token::Kind::end)) {
      if (open == 0 && cursor_.at(Token::Kind::newline)) return true;
      if (open_braces == 0 && at_end_of_body(depth)) return open == 0;
      const Token& token = cursor_.take();
      const int balance = bracket_balance(token);
      open = std::max(0, open + balance);
      if (token.is("{") || token.is("}")) open_braces = std::max(0, open_braces + balance);
    }
    lost_track_ = lost_track_ || open > 0 || depth > 0;
    return open == 0;
  }

  void item(Block& parent, AttributeLines& lines, std::size_t depth) {
    if (!cursor_.at(Token::Kind::identifier)) throw cursor_.unexpected("the name of an argument or block");
    const Token& name = cursor_.take();
    if (!cursor_.accept("=")) return parent.body.blocks.push_back(block(name, depth + 1));

    Attribute attribute{std::string(name.text), name.line, attribute_value(parent, depth)};
    const auto [first, is_new] = lines.try_emplace(name.text, name.line);
    if (is_new) return parent.body.attributes.push_back(std::move(attribute));
    refusals_.add(Rule::duplicate_name, {path_, name.line, name.column},
                  fmt::format("duplicate name {}: it is already set on line {}", quote(name.text), first->second));
  }

  /// A faulty value leaves its attribute declared, so that one fault gives one refusal.
  Expression attribute_value(Block& parent, std::size_t depth) {
    const TokenCursor start = cursor_;
    try {
      Expression value = parse_expression_at(cursor_, limits_);
      if (cursor_.at(Token::Kind::newline) || at_end_of_body(depth)) return value;
      parent.complete = false;
      throw cursor_.unexpected("a new line after the argument (each goes on its own line, without a comma)");
    } catch (const Refused& refused) {
      refusals_.add(path_, refused);
      cursor_ = start;
      if (!skip_item(depth)) parent.complete = false;
      return {.line = refused.line};
    }
  }

  Block block(const Token& type, std::size_t depth) {
    check_nesting(depth, limits_, type.line);
    Block result{.type = std::string(type.text), .line = type.line};
    while (!cursor_.accept("{")) result.labels.push_back(label(result.labels.empty()));
    items(result, depth);
    if (!cursor_.accept("}") && !std::exchange(lost_track_, true)) {
      refusals_.add(Rule::syntax, {path_, type.line, type.column},
                    fmt::format("this {} block has no closing '}}'", quote(type.text)));
    }
    if (!cursor_.at(Token::Kind::newline) && !at_end_of_body(depth - 1)) {
      refusals_.add(path_, cursor_.unexpected("a new line after the block"));
      lost_track_ = true;
      skip_item(depth - 1);
    }
    return result;
  }

  std::string label(bool first) {
    if (cursor_.at(Token::Kind::identifier)) return std::string(cursor_.take().text);
    if (!cursor_.at(Token::Kind::template_open)) {
      throw cursor_.unexpected(first ? "'=' for an argument, or a label or '{' for a block" : "'{' to open the block");
    }
    const Expression text = parse_expression_at(cursor_, limits_);
    if (!text.is_string_literal()) throw Refused{Rule::syntax, text.line, "a block's label must be a plain string"};
    return text.value.as_string();
  }

  TokenCursor cursor_;
  const std::string& path_;
  const Limits& limits_;
  Refusals& refusals_;
  bool lost_track_ = false;
};

}  // namespace

ParsedFile parse_file(std::string_view bytes, const std::string& path, const Limits& limits, Refusals& refusals) {
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  const std::string text = replace_all(bytes, "\r\n", "\n");
  try {
    const std::vector<Token> tokens = tokenize(text, limits);
    return BodyParser(tokens, path, limits, refusals).run();
  } catch (const Refused& refused) {
    refusals.add(path, refused);
  } catch (const LimitError& error) {
    refusals.add(Rule::limit, {path}, error.message());
  }
  return {.complete = false};
}

Expression parse_expression(std::string_view text, const Limits& limits) {
  const std::vector<Token> tokens = tokenize(text, limits);
  TokenCursor cursor{tokens.data()};
  Expression expression = parse_expression_at(cursor, limits);
  if (!cursor.at(Token::Kind::end)) throw cursor.unexpected("nothing after the expression");
  return expression;
}

}  // namespace hierax::inputs::hcl
