#include "replay/calls.h"

#include "hierax/type.h"

namespace hierax::harness {
namespace {

Value argument(const Hash& arguments, const char* name) {
  const Value* value = arguments.find(name);
  return value != nullptr ? *value : Value();
}

std::vector<std::string> names_in(const Hash& arguments) {
  const Value name = argument(arguments, "name");
  if (!name.is_array()) return {name.as_string()};
  std::vector<std::string> names;
  for (const Value& each : name.as_array()) names.push_back(each.as_string());
  return names;
}

Query query_in(const Hash& arguments) {
  Query query;
  if (const Value* type = arguments.find("value_type")) query.value_type = type->as_string();
  if (const Value* merge = arguments.find("merge")) query.merge = Merge::parse(*merge);
  if (const Value* value = arguments.find("default_value")) query.default_value = *value;
  if (const Value* values = arguments.find("default_values_hash")) query.default_values = values->as_hash();
  if (const Value* values = arguments.find("override")) query.override_values = values->as_hash();
  if (const Value* result = arguments.find("block")) query.fallback = [result](const auto&) { return *result; };
  return query;
}

// A scenario writes the types that key a format map as text.
Value format_map(const Value& formats) {
  if (!formats.is_hash()) return formats;
  Hash by_type;
  for (const auto& [expression, format] : formats.as_hash()) {
    Value typed = format;
    if (const Value* nested = format.is_hash() ? format.as_hash().find("string_formats") : nullptr) {
      Hash container = format.as_hash();
      container.set("string_formats", format_map(*nested));
      typed = std::move(container);
    }
    by_type.set(Type::parse(expression.as_string()).to_value(), typed);
  }
  return by_type;
}

Value navigate(const Resolver& resolver, const std::string& function, const Hash& arguments) {
  Resolver::OnBadStep on_bad_step;
  if (const Value* result = arguments.find("block")) on_bad_step = [result](const std::string&) { return *result; };
  const std::string navigation = argument(arguments, "navigation").as_string();
  const Value fallback = argument(arguments, "default_value");
  return function == "get" ? resolver.get(navigation, fallback, on_bad_step)
                           : resolver.getvar(navigation, fallback, on_bad_step);
}

}  // namespace

std::optional<Value> call_resolver(const Resolver& resolver, const std::string& function, const Hash& arguments) {
  if (function == "get" || function == "getvar") return navigate(resolver, function, arguments);
  const std::vector<std::string> names = names_in(arguments);
  if (function == "dig") return resolver.dig(names.at(0), argument(arguments, "steps").as_array(), query_in(arguments));
  std::optional<Value> value = resolver.find_first(names, query_in(arguments));
  if (!value || function == "lookup") return value;
  const Value* format = arguments.find("format");
  return Type::parse("String").convert(*value, format != nullptr ? Array{format_map(*format)} : Array{});
}

}  // namespace hierax::harness
