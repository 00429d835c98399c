// The syntax tree of a manifest, an EPP template or a type expression.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"
#include "syntax/token.h"

namespace hierax::syntax {

/// What a node is. The comments list its children, and say what its `text` and `symbol` hold.
enum class Form : std::uint8_t {
  absent,  ///< stands for an optional child
  undef,
  default_keyword,
  boolean,  ///< text, as for the next six
  number,
  string,
  regex,
  name,
  type_name,
  variable,
  interpolation,  ///< strings and expressions
  heredoc,        ///< the string or interpolation; text: the syntax
  list,           ///< elements
  hash,           ///< a key, its value, the next key
  access,         ///< the collection or type, then the keys
  parenthesized,  ///< the expression
  unary,          ///< the operand; symbol: logical_not, minus or times
  binary,         ///< two operands; symbol: the operator
  assignment,     ///< the target and the value
  relationship,   ///< two operands
  call,           ///< the receiver, if any, the arguments, then a lambda, if any; text: the function, `new` for `T(x)`
  conditional,    ///< the test, a block, and a block, conditional or absent; symbol: keyword_unless for `unless`
  case_of,        ///< the test, then case_options
  case_option,    ///< the patterns, then a block
  selector,       ///< the test, a pattern, its value, the next pattern
  block,          ///< statements
  resource,       ///< the type, then resource_bodies; symbol: at or double_at if it is virtual or exported
  resource_body,  ///< the title, then attributes
  attribute,      ///< the value; text: the name, or `*`; symbol: arrow or append_arrow
  resource_defaults,  ///< the type, then attributes
  resource_override,  ///< the reference, then attributes
  collector,          ///< the type, the query or absent, then attributes; symbol: how the query starts
  render_text,        ///< text
  render,             ///< the expression or block
  parameters,         ///< each parameter
  parameter,          ///< the type and the default, each of which can be absent; text; symbol: times for `*$rest`
  lambda,             ///< parameters, the return type or absent, a block
  epp,                ///< parameters or absent, absent, a block
  class_definition,   ///< parameters, the parent's name or absent, a block; text: the full name
  defined_type,       ///< parameters, absent, a block; text: the full name
  function,           ///< as a lambda; text: the name
  node_definition,    ///< a list of strings, regexes and default, absent, a block
  type_alias,         ///< the type, or an Object's hash; text: the name
  type_mapping,       ///< the Runtime type and what it maps to
};

struct Node;
using Nodes = std::span<const Node* const>;

struct Node {
  Form form = Form::absent;
  Symbol symbol = Symbol::end;
  /// Offsets of bytes in the source.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string_view text;
  Nodes children;

  const Node& operator[](std::size_t index) const { return *children[index]; }
  bool is(Form other) const { return form == other; }
  bool is_definition() const { return form >= Form::class_definition; }

  /// Of a lambda, a template or a definition.
  Nodes parameters() const { return children.front()->children; }
  const Node& body() const { return *children.back(); }

  /// Of a call.
  const Node* lambda() const {
    return !children.empty() && children.back()->is(Form::lambda) ? children.back() : nullptr;
  }
  Nodes arguments() const { return children.first(children.size() - (lambda() != nullptr ? 1 : 0)); }
};

const Node& without_parentheses(const Node& node);

/// The value of a number as the lexer found it, or nothing if Puppet refuses it, as it does `09` and `1e999`.
std::optional<Value> number_value(std::string_view text);

/// Owns a source and its nodes, which never move. Threads may share it once it is parsed.
class Tree {
 public:
  Tree(std::string source, std::string path);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const std::string& source() const { return source_; }
  const std::string& path() const { return path_; }
  /// A block, or an epp. After errors it holds the statements that could be read.
  const Node& root() const { return *root_; }
  /// Classes, defined types, functions, node blocks and type aliases, nested ones too.
  const std::vector<const Node*>& definitions() const { return definitions_; }
  /// Why Puppet would refuse the source. Only the first is sure to be no consequence of another.
  const std::vector<Error>& errors() const { return errors_; }

  /// Whether double quotes hold a backslash that escapes nothing. Puppet keeps it, and warns.
  bool has_unknown_escape() const { return has_unknown_escape_; }

  std::string_view text_of(const Node& node) const;
  Position position(std::uint32_t offset) const;
  Position position(const Node& node) const { return position(node.begin); }

  // The rest is for the lexer, the parser and the validator.

  /// A copy that lives as long as the tree.
  std::string_view keep(std::string_view text);
  const Node* add_node(Form form, Symbol symbol, std::uint32_t begin, std::uint32_t end, std::string_view text,
                       Nodes children);
  void add_error(std::uint32_t offset, std::string message);
  bool has_too_many_errors() const { return errors_.size() >= most_errors; }
  void note_unknown_escape() { has_unknown_escape_ = true; }
  void set_root(const Node* root) { root_ = root; }

  static constexpr std::size_t most_errors = 20;

 private:
  std::string source_;
  std::string path_;
  /// Found when the first position is asked for.
  mutable std::vector<std::uint32_t> line_starts_;
  mutable std::once_flag lines_found_;
  std::pmr::monotonic_buffer_resource memory_;
  const Node* root_ = nullptr;
  std::vector<const Node*> definitions_;
  std::vector<Error> errors_;
  bool has_unknown_escape_ = false;
};

}  // namespace hierax::syntax
