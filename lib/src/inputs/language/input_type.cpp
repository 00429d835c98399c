#include "inputs/language/input_type.h"

#include <algorithm>
#include <array>
#include <map>

#include "inputs/hcl/lexer.h"
#include "inputs/refusals.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

using hcl::Expression;

struct TypeKeyword {
  std::string_view name;
  InputType::Kind kind;
  /// An example of how it is written, for a type that takes an argument.
  std::string_view example;
};

constexpr std::array<TypeKeyword, 9> type_keywords{{
    {"string", InputType::Kind::string, ""},
    {"number", InputType::Kind::number, ""},
    {"bool", InputType::Kind::boolean, ""},
    {"list", InputType::Kind::list, "list(string)"},
    {"set", InputType::Kind::set, "set(string)"},
    {"map", InputType::Kind::map, "map(string)"},
    {"tuple", InputType::Kind::tuple, "tuple([string, number])"},
    {"object", InputType::Kind::object, "object({ name = string })"},
    {"resource", InputType::Kind::resource, "resource(\"file\")"},
}};

const TypeKeyword& keyword_of(const Expression& expression) {
  if (expression.kind != Expression::Kind::name && expression.kind != Expression::Kind::call) {
    throw Refused{Rule::declaration, expression.line, "expected a type, written without quotes, such as list(string)"};
  }
  const std::string& name = expression.value.as_string();
  if (name == "any") throw Refused{Rule::unsupported, expression.line, "the type 'any' is not supported"};
  if (name == "optional") {
    throw Refused{Rule::declaration, expression.line,
                  "optional() is allowed only around the type of an object's member"};
  }
  const auto* keyword = std::ranges::find(type_keywords, name, &TypeKeyword::name);
  if (keyword != type_keywords.end()) return *keyword;
  std::vector<std::string> names;
  names.reserve(type_keywords.size());
  for (const TypeKeyword& known : type_keywords) names.emplace_back(known.name);
  throw Refused{Rule::declaration, expression.line,
                fmt::format("unknown type {}; the types are {}", quote(name), join(names, ", "))};
}

bool is_optional_call(const Expression& expression) {
  if (expression.kind != Expression::Kind::call || expression.value.as_string() != "optional") return false;
  if (expression.operands.size() == 1) return true;
  if (expression.operands.empty()) throw Refused{Rule::declaration, expression.line, "optional() needs a type"};
  throw Refused{Rule::unsupported, expression.line, "optional() with a default value is not supported"};
}

void parse_members(const Expression& object, InputType& type) {
  std::map<std::string, const Expression*> by_name;
  for (std::size_t index = 0; index < object.operands.size(); index += 2) {
    const Expression& key = object.operands[index];
    if (!key.is_string_literal()) throw Refused{Rule::declaration, key.line, "expected the name of a member"};
    if (!by_name.emplace(key.value.as_string(), &object.operands[index + 1]).second) {
      throw Refused{Rule::duplicate_name, key.line, fmt::format("duplicate member {}", quote(key.value.as_string()))};
    }
  }
  for (const auto& [name, member] : by_name) {
    const bool optional = is_optional_call(*member);
    type.members.push_back({name, optional});
    type.parts.push_back(parse_type(optional ? member->operands.front() : *member));
  }
}

/// False if the argument does not have the form that the type's kind needs.
bool parse_type_argument(const Expression& argument, InputType& type) {
  switch (type.kind) {
    case InputType::Kind::tuple:
      if (argument.kind != Expression::Kind::tuple) return false;
      for (const Expression& element : argument.operands) type.parts.push_back(parse_type(element));
      return true;
    case InputType::Kind::object:
      if (argument.kind != Expression::Kind::object) return false;
      parse_members(argument, type);
      return true;
    case InputType::Kind::resource:
      if (!argument.is_string_literal()) return false;
      type.resource_kind = argument.value.as_string();
      return hcl::is_identifier(type.resource_kind);
    default: type.parts.push_back(parse_type(argument)); return true;
  }
}

std::string member_text(const InputType::Member& member, const std::string& type) {
  // A first key `for` would start a `for` expression.
  const bool bare = hcl::is_identifier(member.name) && member.name != "for";
  return fmt::format("{} = {}", bare ? member.name : hcl_string(member.name),
                     member.optional ? fmt::format("optional({})", type) : type);
}

}  // namespace

std::optional<std::size_t> InputType::find_member(std::string_view name) const {
  const auto found = std::ranges::lower_bound(members, name, {}, &Member::name);
  if (found == members.end() || found->name != name) return std::nullopt;
  return static_cast<std::size_t>(found - members.begin());
}

std::string InputType::to_string() const {
  check_stack_room();
  if (kind == Kind::any) return "any";
  const std::string_view name = std::ranges::find(type_keywords, kind, &TypeKeyword::kind)->name;
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string part = parts[index].to_string();
    texts.push_back(kind == Kind::object ? member_text(members[index], part) : part);
  }
  switch (kind) {
    case Kind::tuple: return fmt::format("tuple([{}])", join(texts, ", "));
    case Kind::object: return fmt::format("object({{{}}})", join(texts, ", "));
    case Kind::resource: return fmt::format("resource(\"{}\")", resource_kind);
    default: return texts.empty() ? std::string(name) : fmt::format("{}({})", name, texts.front());
  }
}

InputType parse_type(const Expression& expression) {
  check_stack_room();
  const TypeKeyword& keyword = keyword_of(expression);
  InputType type{.kind = keyword.kind};
  if (keyword.example.empty()) {
    if (expression.kind == Expression::Kind::name) return type;
    throw Refused{Rule::declaration, expression.line, fmt::format("the type {} takes no argument", keyword.name)};
  }
  if (expression.operands.size() == 1 && parse_type_argument(expression.operands.front(), type)) return type;
  throw Refused{Rule::declaration, expression.line,
                fmt::format("the type {} takes one argument, as in {}", keyword.name, keyword.example)};
}

std::string hcl_string(std::string_view text) {
  std::string literal = "\"";
  for (const char character : replace_all(replace_all(text, "${", "$${"), "%{", "%%{")) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < 0x20) {
      literal += fmt::format("\\u00{}{}", byte / 16, "0123456789abcdef"[byte % 16]);
      continue;
    }
    if (character == '"' || character == '\\') literal += '\\';
    literal += character;
  }
  return literal + '"';
}

}  // namespace hierax::inputs
