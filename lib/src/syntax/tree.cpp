#include "syntax/tree.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "ruby/number.h"
#include "support/utf8.h"

namespace hierax::syntax {

const Node& without_parentheses(const Node& node) {
  const Node* inner = &node;
  while (inner->is(Form::parenthesized)) inner = inner->children.front();
  return *inner;
}

std::optional<Value> number_value(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) return ruby::parse_integer(text.substr(2), 16);
  if (text.size() > 1 && text[0] == '0' && text[1] != '.') return ruby::parse_integer(text, 8);
  if (text.find_first_of(".eE") == std::string_view::npos) return ruby::parse_integer(text);
  const std::size_t exponent = text.find_first_of("eE");
  const bool zero_with_exponent = exponent != std::string_view::npos && text.find_first_not_of("0.") == exponent;
  const double number = ruby::parse_float(text);
  if (zero_with_exponent || !std::isfinite(number)) return std::nullopt;
  return number;
}

Tree::Tree(std::string source, std::string path)
    : source_(std::move(source)), path_(std::move(path)), memory_(2 * source_.size() + 256) {}

std::string_view Tree::text_of(const Node& node) const {
  return std::string_view(source_).substr(node.begin, node.end - node.begin);
}

Position Tree::position(std::uint32_t offset) const {
  std::call_once(lines_found_, [&] {
    line_starts_.push_back(0);
    for (std::size_t end = source_.find('\n'); end != std::string::npos; end = source_.find('\n', end + 1)) {
      line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
  });
  // Counting the characters of a very long line for each of its nodes would take quadratic time.
  constexpr std::size_t widest_line = 4096;
  const auto next_line = std::ranges::upper_bound(line_starts_, offset);
  const std::string_view before = std::string_view(source_).substr(next_line[-1], offset - next_line[-1]);
  return {path_, static_cast<int>(next_line - line_starts_.begin()),
          before.size() > widest_line ? 0 : static_cast<int>(utf8_length(before)) + 1};
}

std::string_view Tree::keep(std::string_view text) {
  if (text.empty()) return {};
  auto* copy = static_cast<char*>(memory_.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  return {copy, text.size()};
}

const Node* Tree::add_node(Form form, Symbol symbol, std::uint32_t begin, std::uint32_t end, std::string_view text,
                           Nodes children) {
  void* memory = memory_.allocate(sizeof(Node) + children.size_bytes(), alignof(Node));
  auto* slots = reinterpret_cast<const Node**>(static_cast<Node*>(memory) + 1);
  std::uninitialized_copy(children.begin(), children.end(), slots);
  const Node* added = new (memory) Node{form, symbol, begin, end, text, {slots, children.size()}};
  if (added->is_definition()) definitions_.push_back(added);
  return added;
}

void Tree::add_error(std::uint32_t offset, std::string message) {
  if (!has_too_many_errors()) errors_.emplace_back(ErrorKind::config, std::move(message), position(offset));
}

}  // namespace hierax::syntax
