// Builds a tree from tokens by recursive descent. After an error it goes on with the next statement.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "syntax/token.h"
#include "syntax/tree.h"

namespace hierax::syntax {

class Parser {
 public:
  /// The last token must be `end`.
  Parser(std::span<const Token> tokens, Tree& tree, const Limits& limits)
      : first_(tokens.data()), token_(first_), tree_(tree), limits_(limits) {
    children_.reserve(64);
  }

  const Node* whole_manifest();
  const Node* whole_template();

 private:
  /// A node whose children are being read. They wait on one stack that all nodes share.
  struct Open {
    std::uint32_t begin;
    std::size_t first_child;
  };
  /// What may stand between two brackets.
  enum class Items : std::uint8_t { elements, arguments, keys };

  /// Counts one level of nesting while it lives.
  class Level {
   public:
    explicit Level(Parser& parser);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --depth_; }

   private:
    std::size_t& depth_;
  };

  bool at(Symbol symbol) const { return token_->symbol == symbol; }
  /// The symbol after the present one.
  Symbol ahead() const { return at(Symbol::end) ? Symbol::end : token_[1].symbol; }
  bool accept(Symbol symbol) {
    if (!at(symbol)) return false;
    ++token_;
    return true;
  }
  const Token& expect(Symbol symbol, std::string_view wanted) {
    if (!at(symbol)) unexpected(wanted);
    return *token_++;
  }
  Open open() const { return {token_->begin, children_.size()}; }
  /// Opens a node whose first child is already read.
  Open open_with(const Node* child) {
    add(child);
    return {child->begin, children_.size() - 1};
  }
  void add(const Node* child) { children_.push_back(child); }

  // parser.cpp
  [[noreturn]] void unexpected(std::string_view wanted) const;
  const Node* close(Open node, Form form, std::string_view text = {}, Symbol symbol = Symbol::end);
  const Node* leaf(Form form);
  static const Node* absent();
  const Node* block();
  void statements(Symbol closer);
  void statement(std::size_t first_statement);
  void skip_statement(const Token* start, Symbol closer);
  const Node* assignment();
  const Node* relationship();
  const Node* resource();
  const Node* resource_braces(const Node* left);
  void resource_bodies();
  void attributes();
  bool at_attribute() const;

  // parser_expressions.cpp
  const Node* expression(int lowest_precedence = 1);
  const Node* operand();
  const Node* call(const Node* function);
  const Node* method_call(const Node* receiver);
  const Node* access(const Node* left, bool allows_last_comma);
  const Node* collector(const Node* type);
  const Node* selector(const Node* test);
  const Node* conditional();
  const Node* case_of();
  const Node* interpolation();
  const Node* render();
  const Node* hash();
  const Node* hash_part();
  void items(Items kind, Symbol closer, bool allows_last_comma);

  // parser_definitions.cpp
  const Node* lambda();
  const Node* parameters(Symbol closer);
  const Node* parameters_in_parentheses();
  const Node* type();
  std::string_view definition_name();
  const Node* class_or_defined_type();
  const Node* function();
  const Node* node_definition();
  const Node* host_name();
  const Node* type_alias();

  const Token* first_;
  const Token* token_;
  Tree& tree_;
  const Limits& limits_;
  std::vector<const Node*> children_;
  std::size_t depth_ = 0;
  /// The class around the present place, whose name goes before that of a nested class.
  std::string_view outer_class_;
};

}  // namespace hierax::syntax
