#include "types/reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>
#include <utility>

#include "rich/letter_case.h"
#include "rich/regexp.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "syntax/parse.h"
#include "types/foreign.h"
#include "types/parameters.h"
#include "types/simplify.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> built_in_definitions{{
    {"Data", "Variant[ScalarData, Undef, Hash[String, Data], Array[Data]]"},
    {"RichDataKey", "Variant[String, Numeric]"},
    {"RichData",
     "Variant[Scalar, SemVerRange, Binary, Sensitive, Type, TypeSet, URI, Object, Undef, Default, "
     "Hash[RichDataKey, RichData], Array[RichData]]"},
    {"Puppet::LookupKey", "RichDataKey"},
    {"Puppet::LookupValue", "RichData"},
}};

// Owns the aliases of one type. A recursive alias refers to itself, so only cutting the links frees it.
class AliasTable {
 public:
  AliasTable() = default;
  AliasTable(const AliasTable&) = delete;
  AliasTable& operator=(const AliasTable&) = delete;
  ~AliasTable() {
    for (const auto& alias : aliases_) alias->target.reset();
  }

  NodePtr find(std::string_view lower_case_name) const {
    const auto found = types_.find(lower_case_name);
    return found != types_.end() ? found->second : nullptr;
  }

  const NodePtr& keep(std::string lower_case_name, NodePtr type) {
    return types_[std::move(lower_case_name)] = std::move(type);
  }

  Alias& declare(std::string_view name) {
    const auto& alias = aliases_.emplace_back(std::make_shared<Alias>(Alias{.name = std::string(name)}));
    keep(ascii_lower(name), make({.kind = Kind::alias, .alias = alias}));
    return *alias;
  }

 private:
  std::vector<std::shared_ptr<Alias>> aliases_;
  std::map<std::string, NodePtr, std::less<>> types_;
};

// Whether there is more to a type than Variants and aliases that lead back to `defined`.
bool has_substance(const Node& type, const Alias& defined, std::unordered_set<const Alias*>& seen) {
  check_stack_room();
  if (type.kind == Kind::variant) {
    return std::ranges::any_of(type.parts, [&](const NodePtr& part) { return has_substance(*part, defined, seen); });
  }
  if (type.kind != Kind::alias) return true;
  if (type.alias.get() == &defined || !seen.insert(type.alias.get()).second) return false;
  return !type.alias->target || has_substance(*type.alias->target, defined, seen);
}

bool ends_lines_with_carriage_returns(std::string_view text) {
  return text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos;
}

NodePtr reference_to(std::string_view text) {
  return make({.kind = Kind::reference, .name = std::string(text)});
}

Value negated(const Value& number) {
  if (number.is_float()) return -number.as_float();
  const std::string digits = ruby::integer_to_s(number);
  return Value::integer_from_decimal(digits.starts_with('-') ? digits.substr(1) : '-' + digits);
}

// The tree of a text that holds a single statement.
std::unique_ptr<const syntax::Tree> parse_statement(std::string_view text, std::string_view wanted,
                                                    const Limits& limits) {
  auto tree = syntax::parse_manifest({std::string(text)}, limits);
  if (!tree->errors().empty()) throw TypeError(tree->errors()[0].message(), {.line = tree->errors()[0].line()});
  const syntax::Nodes statements = tree->root().children;
  if (statements.empty()) {
    throw TypeError(fmt::format("expected {}, found the end", wanted), {.line = tree->position(tree->root()).line});
  }
  if (statements.size() > 1) {
    throw TypeError(fmt::format("expected nothing more after {}", wanted),
                    {.line = tree->position(*statements[1]).line});
  }
  return tree;
}

class TypeReader {
 public:
  TypeReader(AliasTable& table, const TypeLoader& loader, const Limits& limits)
      : table_(table), loader_(loader), limits_(limits) {}

  NodePtr read(std::string_view expression) {
    const auto tree = parse_statement(expression, "a type", limits_);
    tree_ = tree.get();
    return type(tree->root()[0]);
  }

 private:
  using Expression = syntax::Node;
  using Form = syntax::Form;

  [[noreturn]] void refuse(const Expression& expression, std::string message) const {
    throw TypeError(std::move(message), {.line = tree_->position(expression).line});
  }

  NodePtr type(const Expression& expression) {
    NodePtr result = as_type(value(expression));
    if (!result) refuse(expression, fmt::format("'{}' is not a type", tree_->text_of(expression)));
    return result;
  }

  Value value(const Expression& expression) {
    check_stack_room();
    switch (expression.form) {
      case Form::undef: return {};
      case Form::default_keyword: return Value::default_keyword();
      case Form::boolean: return expression.text == "true";
      case Form::number: return *syntax::number_value(expression.text);
      case Form::string:
      case Form::name: return expression.text;
      case Form::regex: return make_rich<Regexp>(expression.text, limits_);
      case Form::heredoc: return value(expression[0]);
      case Form::list: return values(expression.children);
      case Form::hash: return pairs(values(expression.children));
      case Form::interpolation: refuse(expression, "a string in a type cannot interpolate a variable");
      case Form::type_name: {
        NodePtr found = named(expression.text);
        return make_rich<TypeValue>(found ? std::move(found) : reference_to(expression.text));
      }
      case Form::access:
        if (expression[0].is(Form::type_name)) return make_rich<TypeValue>(with_parameters(expression));
        break;
      case Form::unary:
        if (expression.symbol == syntax::Symbol::minus) return negative(expression[0]);
        break;
      default: break;
    }
    refuse(expression, fmt::format("expected a type or a parameter, found '{}'", tree_->text_of(expression)));
  }

  Value negative(const Expression& expression) {
    Value operand = value(expression);
    // Ruby's minus leaves a string as it is.
    if (operand.is_string()) return operand;
    if (!operand.is_number()) refuse(expression, "only a number can be negative");
    return negated(operand);
  }

  Array values(syntax::Nodes expressions) {
    Array items;
    for (const Expression* item : expressions) items.push_back(value(*item));
    return items;
  }

  static Hash pairs(const Array& keys_and_values) {
    Hash hash;
    for (std::size_t index = 0; index < keys_and_values.size(); index += 2) {
      hash.set(keys_and_values[index], keys_and_values[index + 1]);
    }
    return hash;
  }

  NodePtr with_parameters(const Expression& access) {
    const Array parameters = values(access.children.subspan(1));
    const std::string_view name = access[0].text;
    const NodePtr base = named(name);
    if (!base) return reference_to(tree_->text_of(access));
    try {
      if (name.starts_with("::") && base->kind != Kind::object && base->values.empty()) {
        fail("takes no parameters after '::'");
      }
      return parameterize(*base, parameters, limits_);
    } catch (const LookupError& error) {
      refuse(access, fmt::format("{} {}", name, error.message()));
    }
  }

  NodePtr named(std::string_view name) {
    skip(name, "::");
    const std::string key = ascii_lower(name);
    if (const auto kind = kind_named(key)) return plain(*kind);
    if (NodePtr foreign = foreign_type(key)) return foreign;
    if (NodePtr known = table_.find(key)) return known;
    if (NodePtr built_in = built_in_alias(key)) return built_in;
    if (key == "deferred") return make({.kind = Kind::object, .name = "Deferred"});
    if (!loader_) return nullptr;
    if (key == "error") return make({.kind = Kind::object, .name = "Error"});
    const std::optional<TypeSource> source = loader_(key);
    return source ? load(key, *source) : nullptr;
  }

  NodePtr load(const std::string& key, const TypeSource& source) {
    try {
      if (++open_files_ > limits_.nesting) {
        throw limit_error("type aliases are nested too deeply", limits_, &Limits::nesting);
      }
      const auto tree = parse_statement(source.text, "'type NAME = ...'", limits_);
      const syntax::Tree* outer = std::exchange(tree_, tree.get());
      define(key, tree->root()[0]);
      tree_ = outer;
      --open_files_;
    } catch (Error& error) {
      if (error.path().empty() && ends_lines_with_carriage_returns(source.text)) {
        error.add_context("Puppet needs a line feed at the end of a line, and this file has carriage returns alone");
      }
      error.locate({source.path.empty() ? key : source.path, error.line()});
      throw;
    }
    return table_.find(key);
  }

  void define(const std::string& key, const Expression& definition) {
    if (!definition.is(Form::type_alias)) refuse(definition, "expected 'type NAME = ...'");
    const Expression& body = definition[0];
    if (ascii_lower(definition.text) != key) {
      refuse(body, fmt::format("the file must define the type '{}', not '{}'", key, definition.text));
    }
    if (body.is(Form::hash) || (body.is(Form::access) && (body[0].text == "Object" || body[0].text == "TypeSet"))) {
      table_.keep(key, make({.kind = Kind::object, .name = std::string(definition.text)}));
      return;
    }
    Alias& alias = table_.declare(definition.text);
    const NodePtr target = normalize(type(body));
    Nodes alternatives = target->kind == Kind::variant && !target->parts.empty() ? target->parts : Nodes{target};
    std::erase_if(alternatives, [&](const NodePtr& alternative) {
      std::unordered_set<const Alias*> seen;
      return !has_substance(*alternative, alias, seen);
    });
    if (alternatives.empty()) {
      refuse(body, fmt::format("the alias {} stands for nothing but itself", alias.name));
    }
    alias.target = variant_of(alternatives);
  }

  AliasTable& table_;
  const TypeLoader& loader_;
  const Limits& limits_;
  /// The text that is being read.
  const syntax::Tree* tree_ = nullptr;
  std::size_t open_files_ = 0;
};

struct BuiltInAliases {
  BuiltInAliases() {
    const TypeLoader no_loader;
    const Limits limits;
    for (const auto& [name, expression] : built_in_definitions) {
      Alias& alias = table.declare(name);
      alias.built_in = true;
      alias.target = TypeReader(table, no_loader, limits).read(expression);
    }
  }

  AliasTable table;
};

}  // namespace

NodePtr read_type(std::string_view expression, const TypeLoader& loader, const Limits& limits) {
  // Puppet looks common expressions up in a table, which has this one though its parser refuses it.
  if (expression == "Array[1]") return array_of(plain(Kind::any), {.from = 1});
  const auto table = std::make_shared<AliasTable>();
  NodePtr type = TypeReader(*table, loader, limits).read(expression);
  return {table, table->keep("", std::move(type)).get()};
}

NodePtr built_in_alias(std::string_view lower_case_name) {
  static const BuiltInAliases built_in;
  return built_in.table.find(lower_case_name);
}

}  // namespace hierax::types
