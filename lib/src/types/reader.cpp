#include "types/reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

#include "rich/letter_case.h"
#include "support/stack.h"
#include "types/foreign.h"
#include "types/parameters.h"
#include "types/simplify.h"
#include "types/syntax.h"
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

class TypeReader {
 public:
  TypeReader(AliasTable& table, const TypeLoader& loader, const Limits& limits)
      : table_(table), loader_(loader), limits_(limits) {}

  NodePtr type(const Expression& expression) {
    NodePtr result = as_type(value(expression));
    if (!result) throw TypeError(fmt::format("'{}' is not a type", expression.text), {.line = expression.line});
    return result;
  }

 private:
  Value value(const Expression& expression) {
    check_stack_room();
    switch (expression.form) {
      case Expression::Form::literal: return expression.value;
      case Expression::Form::list: return values(expression);
      case Expression::Form::hash: return pairs(values(expression));
      case Expression::Form::access: return make_rich<TypeValue>(with_parameters(expression));
      case Expression::Form::name: break;
    }
    NodePtr found = named(expression.name);
    return make_rich<TypeValue>(found ? std::move(found) : reference_to(expression.name));
  }

  Array values(const Expression& expression) {
    Array items;
    for (const Expression& item : expression.items) items.push_back(value(item));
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
    const Array parameters = values(access);
    const NodePtr base = named(access.name);
    if (!base) return reference_to(access.text);
    try {
      if (access.name.starts_with("::") && base->kind != Kind::object && base->values.empty()) {
        fail("takes no parameters after '::'");
      }
      return parameterize(*base, parameters, limits_);
    } catch (const LookupError& error) {
      throw TypeError(fmt::format("{} {}", access.name, error.message()), {.line = access.line});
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
      define(key, parse_definition(source.text, limits_));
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

  void define(const std::string& key, const Definition& definition) {
    const Expression& body = definition.expression;
    if (ascii_lower(definition.name) != key) {
      throw TypeError(fmt::format("the file must define the type '{}', not '{}'", key, definition.name),
                      {.line = body.line});
    }
    if (body.form == Expression::Form::hash ||
        (body.form == Expression::Form::access && (body.name == "Object" || body.name == "TypeSet"))) {
      table_.keep(key, make({.kind = Kind::object, .name = std::string(definition.name)}));
      return;
    }
    Alias& alias = table_.declare(definition.name);
    const NodePtr target = normalize(type(body));
    Nodes alternatives = target->kind == Kind::variant && !target->parts.empty() ? target->parts : Nodes{target};
    std::erase_if(alternatives, [&](const NodePtr& alternative) {
      std::unordered_set<const Alias*> seen;
      return !has_substance(*alternative, alias, seen);
    });
    if (alternatives.empty()) {
      throw TypeError(fmt::format("the alias {} stands for nothing but itself", alias.name), {.line = body.line});
    }
    alias.target = variant_of(alternatives);
  }

  AliasTable& table_;
  const TypeLoader& loader_;
  const Limits& limits_;
  std::size_t open_files_ = 0;
};

struct BuiltInAliases {
  BuiltInAliases() {
    const TypeLoader no_loader;
    const Limits limits;
    for (const auto& [name, expression] : built_in_definitions) {
      Alias& alias = table.declare(name);
      alias.built_in = true;
      alias.target = TypeReader(table, no_loader, limits).type(parse_expression(expression, limits));
    }
  }

  AliasTable table;
};

}  // namespace

NodePtr read_type(std::string_view expression, const TypeLoader& loader, const Limits& limits) {
  // Puppet looks common expressions up in a table, which has this one though its parser refuses it.
  if (expression == "Array[1]") return array_of(plain(Kind::any), {.from = 1});
  const auto table = std::make_shared<AliasTable>();
  NodePtr type = TypeReader(*table, loader, limits).type(parse_expression(expression, limits));
  return {table, table->keep("", std::move(type)).get()};
}

NodePtr built_in_alias(std::string_view lower_case_name) {
  static const BuiltInAliases built_in;
  return built_in.table.find(lower_case_name);
}

}  // namespace hierax::types
