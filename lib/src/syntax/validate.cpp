#include "syntax/validate.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/json.h"
#include "ruby/base64.h"
#include "ruby/inspect.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "syntax/lexer.h"
#include "syntax/parse.h"

namespace hierax::syntax {
namespace {

bool is_variable_name(std::string_view name) {
  if (name.empty()) return false;
  if (is_digit(name.front())) return std::ranges::all_of(name, is_digit) && (name.front() != '0' || name.size() == 1);
  const auto starts_name = [](char byte) { return byte == '_' || (byte >= 'a' && byte <= 'z'); };
  if (std::ranges::all_of(name, [](char byte) { return is_word_byte(byte); })) return starts_name(name.front());
  const std::size_t colons = name.rfind("::");
  const std::string_view last = colons == std::string_view::npos ? name : name.substr(colons + 2);
  if (colons != std::string_view::npos && colons != 0 && !is_name(name.substr(0, colons))) return false;
  return starts_name(last.front()) && std::ranges::all_of(last, is_word_byte);
}

bool is_query(const Node& written) {
  check_stack_room();
  const Node& node = without_parentheses(written);
  if (!node.is(Form::binary)) {
    return node.is(Form::variable) || node.is(Form::name) || node.is(Form::number) || node.is(Form::string) ||
           node.is(Form::boolean);
  }
  if (node.symbol == Symbol::equal || node.symbol == Symbol::not_equal) return true;
  return (node.symbol == Symbol::keyword_and || node.symbol == Symbol::keyword_or) && is_query(node[0]) &&
         is_query(node[1]);
}

// A text that two keys share if Puppet calls them duplicates, or nothing for a key that is computed.
std::optional<std::string> key_identity(const Node& key) {
  check_stack_room();
  switch (key.form) {
    case Form::string:
    case Form::name: return ruby::inspect(key.text);
    case Form::type_name: return ruby::inspect(ascii_lower(key.text));
    case Form::number: return ruby::inspect(*number_value(key.text));
    case Form::regex: return fmt::format("/{}/", key.text);
    case Form::boolean:
    case Form::undef:
    case Form::default_keyword: return std::string(key.text);
    case Form::unary:
      if (key.symbol != Symbol::minus || !key[0].is(Form::number)) return std::nullopt;
      return fmt::format("-{}", *key_identity(key[0]));
    case Form::list:
    case Form::hash:
    case Form::access: {
      // Of an access, Puppet compares only what is in the brackets: `$a[1]` and `$b[1]` are duplicates.
      if (key.is(Form::access) && key.children.size() == 2 && key[1].is(Form::list)) return std::nullopt;
      std::string identity = key.is(Form::hash) ? "{" : "[";
      for (const Node* part : key.children.subspan(key.is(Form::access) ? 1 : 0)) {
        const auto inner = key_identity(*part);
        if (!inner) return std::nullopt;
        identity.append(*inner).append(",");
      }
      return identity + "]";
    }
    default: return std::nullopt;
  }
}

class Validator {
 public:
  Validator(Tree& tree, const Limits& limits) : tree_(tree), limits_(limits) {}

  void visit(const Node& node) {
    check(node);
    if (node.children.empty()) return;
    check_stack_room();
    for (const Node* child : node.children) visit(*child);
  }

 private:
  void refuse(const Node& node, std::string message) { tree_.add_error(node.begin, std::move(message)); }

  void check(const Node& node) {
    switch (node.form) {
      case Form::variable:
        if (!is_variable_name(node.text)) refuse(node, fmt::format("'${}' is not a valid variable", node.text));
        return;
      case Form::number:
        if (node.text.size() > 16 && number_value(node.text)->is_big_integer()) {
          refuse(node, "the integer does not fit in 64 bits");
        }
        return;
      case Form::heredoc: return check_heredoc(node);
      case Form::hash: check_keys(node); [[fallthrough]];
      case Form::interpolation:
      case Form::list:
      case Form::parenthesized:
      case Form::unary:
      case Form::binary:
      case Form::render:
      case Form::attribute: return require_values(node.children);
      case Form::conditional: return require_values(node.children.first(1));
      case Form::assignment: check_target(node[0]); return require_values(node.children.last(1));
      case Form::case_of:
      case Form::selector: return check_options(node);
      case Form::block: return check_statements(node);
      case Form::resource_body:
      case Form::resource_defaults: return check_attributes(node);
      case Form::parameters: return validate_parameters(tree_, node);
      case Form::lambda:
        for (const Node* parameter : node.parameters()) {
          if (parameter->symbol == Symbol::times && parameter != node.parameters().back()) {
            refuse(*parameter, "only the last parameter can take the remaining arguments");
          }
        }
        return;
      case Form::collector:
        if (!node[1].is(Form::absent) && !is_query(node[1])) refuse(node[1], "a query may use only ==, !=, and, or");
        return;
      default: return;
    }
  }

  // Definitions have no value either, but they are refused anywhere below the top level.
  void require_values(Nodes nodes) {
    for (const Node* node : nodes) {
      if (node->is(Form::collector)) refuse(*node, "a collector has no value");
    }
  }

  void check_target(const Node& target) {
    if (target.is(Form::list)) {
      for (const Node* element : target.children) check_target(*element);
    } else if (!target.is(Form::variable)) {
      refuse(target, "only a variable or a list of variables can be assigned");
    } else if (target.text.find(':') != std::string_view::npos || (!target.text.empty() && is_digit(target.text[0]))) {
      refuse(target, fmt::format("'${}' cannot be assigned", target.text));
    }
  }

  void check_keys(const Node& hash) {
    keys_.clear();
    for (std::size_t index = 0; index < hash.children.size(); index += 2) {
      const Node& key = hash[index];
      if (key.is(Form::string) || key.is(Form::name)) {
        keys_.emplace_back(key.text, key.begin);
      } else if (const auto identity = key_identity(key)) {
        // No string holds the byte 0xFF.
        keys_.emplace_back(tree_.keep(key.is(Form::type_name) ? ascii_lower(key.text) : '\xFF' + *identity), key.begin);
      }
    }
    std::ranges::sort(keys_);
    const auto twice = std::ranges::adjacent_find(keys_, {}, [](const auto& key) { return key.first; });
    if (twice != keys_.end()) tree_.add_error(twice[1].second, "the hash has this key twice");
  }

  void check_options(const Node& node) {
    require_values(node.children.first(1));
    std::size_t defaults = 0;
    for (std::size_t index = 1; index < node.children.size(); index += node.is(Form::selector) ? 2 : 1) {
      const Nodes option = node[index].children;
      const Nodes patterns =
          node.is(Form::selector) ? node.children.subspan(index, 1) : option.first(option.size() - 1);
      require_values(patterns);
      for (const Node* pattern : patterns) {
        if (pattern->is(Form::default_keyword) && ++defaults == 2) refuse(*pattern, "there is a second default");
      }
    }
  }

  void check_statements(const Node& block) {
    for (std::size_t index = 0; index + 1 < block.children.size(); ++index) {
      if (has_no_effect(block[index])) return refuse(block[index], "this expression has no effect");
    }
  }

  void check_attributes(const Node& node) {
    std::size_t splats = 0;
    for (const Node* attribute : node.children.subspan(1)) {
      if (attribute->symbol == Symbol::append_arrow) refuse(*attribute, "'+>' needs an override or a collector");
      if (attribute->text == "*" && node.is(Form::resource_body) && ++splats == 2) {
        refuse(*attribute, "a resource may have only one '* =>'");
      }
    }
  }

  void check_heredoc(const Node& heredoc) {
    const std::string_view syntax = heredoc.text.substr(heredoc.text.rfind('+') + 1);
    if (heredoc[0].is(Form::string) && !has_syntax(heredoc[0].text, syntax)) {
      refuse(heredoc, fmt::format("the heredoc's text is not valid {}", syntax));
    }
  }

  bool has_syntax(std::string_view text, std::string_view syntax) const {
    if (syntax == "pp" || syntax == "epp") {
      if (limits_.nesting == 0) throw limit_error("heredocs are nested too deeply", limits_, &Limits::nesting);
      Limits inner = limits_;
      inner.nesting /= 2;
      return (syntax == "pp" ? parse_manifest : parse_template)({std::string(text)}, inner)->errors().empty();
    }
    if (syntax == "base64") {
      std::string packed(text);
      std::erase_if(packed, [](char byte) { return is_one_of(byte, "\r?\n \t"); });
      return ruby::encode_base64(ruby::decode_base64(packed)) == packed;
    }
    try {
      if (syntax == "json") formats::parse_json({text});
      return true;
    } catch (const BackendError&) {
      return false;
    }
  }

  Tree& tree_;
  const Limits& limits_;
  std::vector<std::pair<std::string_view, std::uint32_t>> keys_;
};

}  // namespace

bool has_no_effect(const Node& node) {
  switch (node.form) {
    case Form::binary: return node.symbol != Symbol::match && node.symbol != Symbol::not_match;
    case Form::parenthesized:
    case Form::conditional:
    case Form::case_of:
    case Form::case_option:
    case Form::block:
      check_stack_room();
      return std::ranges::all_of(node.children, [](const Node* child) { return has_no_effect(*child); });
    default: return node.form <= Form::unary || node.is(Form::selector);
  }
}

void validate(Tree& tree, std::string_view module_name_prefix, const Limits& limits) {
  Validator(tree, limits).visit(tree.root());
  validate_definitions(tree, module_name_prefix);
}

}  // namespace hierax::syntax
