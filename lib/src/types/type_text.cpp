#include "types/type_text.h"

#include <algorithm>
#include <unordered_set>

#include "rich/letter_case.h"
#include "rich/regexp.h"
#include "rich/uri.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "types/matching/assignable.h"
#include "types/object.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

using Texts = std::vector<std::string>;

bool is_control(char character) {
  return static_cast<unsigned char>(character) < 0x20;
}

void append_bounds(Texts& texts, const Range& range) {
  if (range.is_open()) return;
  texts.push_back(range.from.is_undef() ? "default" : literal_text(range.from));
  // Puppet leaves out the end of a time range that is one instant.
  if (!range.to.is_undef() && !(range.to.is_rich() && range.to == range.from)) texts.push_back(literal_text(range.to));
}

std::string members_text(const Node& structure) {
  Texts entries;
  for (const Member& member : structure.members) {
    std::string key = quote(member.name);
    if (member.optional != accepts_undef(*member.type)) {
      key = fmt::format("{}{}]", member.optional ? "Optional[" : "NotUndef[", key);
    }
    entries.push_back(fmt::format("{} => {}", key, type_text(*member.type)));
  }
  return fmt::format("{{{}}}", join(entries, ", "));
}

bool has_default_parameters(const Node& type) {
  if (type.kind == Kind::tuple) return type.parts.empty();
  if (type.kind == Kind::string) return type.range.is_open();
  return (type.kind == Kind::array || type.kind == Kind::hash) && type == *plain(type.kind);
}

Texts error_condition_texts(const Hash& conditions) {
  const Value* kind = conditions.find("kind");
  Texts texts{kind != nullptr ? literal_text(*kind) : "default"};
  if (const Value* code = conditions.find("issue_code")) texts.push_back(literal_text(*code));
  return texts;
}

Texts parameter_texts(const Node& type) {
  if (type.kind == Kind::object && !type.values.empty()) return error_condition_texts(type.values.front().as_hash());
  if (has_default_parameters(type)) return {};
  if (!type.members.empty()) return {members_text(type)};
  if ((type.kind == Kind::array || type.kind == Kind::hash) && type.range == Range{0, 0}) return {"0", "0"};
  const bool names_a_string = (type.kind == Kind::optional || type.kind == Kind::not_undef) && !type.parts.empty() &&
                              type.inner()->kind == Kind::string && !type.inner()->values.empty();
  if (names_a_string) return {literal_text(type.inner()->values.front())};
  Texts texts;
  for (const NodePtr& part : type.parts) texts.push_back(type_text(*part));
  for (const Value& value : type.values) texts.push_back(literal_text(value));
  if (type.ignores_case) texts.emplace_back("true");
  append_bounds(texts, type.range);
  return texts;
}

std::string enclose(char open, const Texts& items, char close, std::optional<std::size_t> indent) {
  if (!indent) return fmt::format("{}{}{}", open, join(items, ", "), close);
  const std::string outer = '\n' + std::string(*indent * 2, ' ');
  return fmt::format("{}{}{}{}{}", open, items.empty() ? "" : outer + "  ", join(items, ',' + outer + "  "), outer,
                     close);
}

// Whether Puppet keeps an array on one line when it indents.
bool is_short(const Array& elements, std::size_t indent) {
  constexpr std::size_t line_width = 100;
  std::size_t width = indent * 2;
  for (const Value& element : elements) {
    if (element.is_rich() || element.is_sensitive() || (element.depth() > 0 && element.expanded_size() > 1))
      return false;
    width += element.is_string() ? string_length(element) + 2 : ruby::inspect(element).size();
  }
  return elements.empty() || width < line_width;
}

std::string rich_literal(const Value& value, std::optional<std::size_t> indent) {
  if (const auto* regexp = rich_cast<Regexp>(value)) return regexp->literal();
  if (const auto* object = rich_cast<Object>(value)) return object->literal(indent);
  std::string text = value.as_rich().to_string();
  if (as_type(value)) return text;
  return rich_cast<Uri>(value) != nullptr ? fmt::format("URI({})", quote(text)) : fmt::format("'{}'", text);
}

// Copies a type, and adds its definition to the name of each alias in it.
class AliasSpeller {
 public:
  NodePtr spelled(Node type) {
    check_stack_room();
    for (NodePtr& part : type.parts) part = spelled(*part);
    for (Member& member : type.members) member.type = spelled(*member.type);
    const Alias* const alias = type.alias.get();
    if (alias != nullptr && !alias->built_in && definitions_left_ > 0 && open_.insert(alias).second) {
      --definitions_left_;
      const std::string name = fmt::format("{} = {}", alias->name, type_text(*spelled(*alias->target)));
      open_.erase(alias);
      type.alias = std::make_shared<Alias>(Alias{.name = name, .target = alias->target});
    }
    return make(std::move(type));
  }

 private:
  std::unordered_set<const Alias*> open_;
  // Aliases that each use the next one twice would double the text with every step.
  std::size_t definitions_left_ = 1000;
};

constexpr std::string_view error_definition =
    "Object[{name => 'Error', type_parameters => {"
    "'kind' => Variant[String, Regexp, Type[Enum], Type[Pattern], Type[NotUndef], Type[Undef]], "
    "'issue_code' => Variant[String, Regexp, Type[Enum], Type[Pattern], Type[NotUndef], Type[Undef]]}, "
    "attributes => {'msg' => String[1], 'kind' => {type => Optional[String[1]], value => undef}, "
    "'details' => {type => Optional[Hash[String[1], Data]], value => undef}, "
    "'issue_code' => {type => Optional[String[1]], value => undef}}, "
    "functions => {'message' => Callable[[0, 0], String[1]]}}]";

constexpr std::string_view deferred_definition =
    R"(Object[{name => 'Deferred', attributes => {'name' => Pattern[/\A[$]?[a-z][a-z0-9_]*(?:::[a-z][a-z0-9_]*)*\z/], )"
    "'arguments' => {type => Optional[Array], value => undef}}}]";

}  // namespace

std::string definition_text(const Node& type) {
  if (type.kind == Kind::alias) return type_text(*AliasSpeller().spelled(type));
  if (type.kind == Kind::object && type.values.empty()) {
    if (type.name.empty()) return "Object[{}]";
    if (type.name == "Error") return std::string(error_definition);
    if (type.name == "Deferred") return std::string(deferred_definition);
  }
  return type_text(type);
}

std::string type_text(const Node& type) {
  check_stack_room();
  if (type.kind == Kind::alias) return type.alias->name;
  if (type.kind == Kind::reference) return fmt::format("TypeReference[{}]", quote(type.name));
  if (type.kind == Kind::foreign) return type.values.empty() ? type.name : type.values.front().as_string();
  const std::string name = type.name.empty() ? std::string(kind_name(type.kind)) : type.name;
  const Texts parameters = parameter_texts(type);
  return parameters.empty() ? name : name + enclose('[', parameters, ']', std::nullopt);
}

std::string literal_text(const Value& value, std::optional<std::size_t> indent) {
  check_stack_room();
  if (value.is_array() && indent && is_short(value.as_array(), *indent)) indent.reset();
  const auto deeper = indent ? std::optional(*indent + 1) : std::nullopt;
  Texts items;
  switch (value.kind()) {
    case Value::Kind::undef: return "undef";
    case Value::Kind::default_keyword: return "default";
    case Value::Kind::string: return quote(value.as_string());
    case Value::Kind::rich: return rich_literal(value, indent);
    case Value::Kind::array:
      for (const Value& element : value.as_array()) items.push_back(literal_text(element, deeper));
      return enclose('[', items, ']', indent);
    case Value::Kind::hash:
      for (const auto& entry : value.as_hash()) {
        items.push_back(fmt::format("{} => {}", literal_text(entry.key, deeper), literal_text(entry.value, deeper)));
      }
      return enclose('{', items, '}', indent);
    default: return ruby::to_s(value);
  }
}

std::string quote(std::string_view text) {
  if (std::ranges::any_of(text, is_control)) return double_quote(text);
  std::string quoted = "'";
  bool escaped = false;
  for (const char character : text) {
    // A backslash and what follows it pass as they are, even a quote.
    if (character == '\'' && !escaped) quoted += '\\';
    escaped = !escaped && character == '\\';
    quoted += character;
  }
  return quoted + '\'';
}

std::string double_quote(std::string_view text) {
  constexpr std::string_view special = "\t\n\r\"$\\";
  constexpr std::string_view letters = "tnr\"$\\";
  std::string quoted = "\"";
  for (const char character : text) {
    if (const std::size_t index = special.find(character); index != std::string_view::npos) {
      quoted += fmt::format("\\{}", letters[index]);
    } else if (is_control(character)) {
      quoted += fmt::format("\\u{{{}}}", ascii_upper(ruby::integer_to_s(static_cast<int>(character), 16)));
    } else {
      quoted += character;
    }
  }
  return quoted + '"';
}

}  // namespace hierax::types
