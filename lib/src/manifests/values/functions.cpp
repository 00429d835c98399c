#include "manifests/values/functions.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "ruby/number.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::manifests {
namespace {

constexpr std::size_t any_number = SIZE_MAX;

Value size_of(const Array& arguments, const Code& /*code*/) {
  const Value& value = arguments[0];
  if (is_unknown(value)) return unknown();
  if (value.is_array()) return value.as_array().size();
  return value.is_hash() ? value.as_hash().size() : utf8_length(value.as_string());
}

Value is_empty(const Array& arguments, const Code& code) {
  const Value& value = arguments[0];
  if (const KeyPattern* pattern = pattern_of(value); pattern != nullptr && !pattern->matches("")) return false;
  if (is_unknown(value)) return from_truth({});
  if (value.is_undef() || value.is_number()) return value.is_undef();
  return size_of({value.is_sensitive() ? value.unwrap() : value}, code).as_integer() == 0;
}

template <Value Hash::Entry::* part>
Value parts_of(const Array& arguments, const Code& /*code*/) {
  if (is_unknown(arguments[0])) return unknown();
  Array parts;
  for (const Hash::Entry& entry : arguments[0].as_hash()) parts.push_back(entry.*part);
  return parts;
}

Value flatten(const Array& arguments, const Code& /*code*/) {
  Array elements;
  flatten_into(elements, arguments);
  const auto could_be_array = [](const Value& value) { return is_unknown(value) && pattern_of(value) == nullptr; };
  return std::ranges::any_of(elements, could_be_array) ? unknown() : elements;
}

Value unique(const Array& arguments, const Code& /*code*/) {
  std::unordered_set<Value> seen;
  Array elements = arguments[0].as_array();
  std::erase_if(elements, [&](const Value& element) { return !seen.insert(element).second; });
  return elements;
}

Value sort(const Array& arguments, const Code& /*code*/) {
  Array elements = arguments[0].as_array();
  if (!std::ranges::all_of(elements, &Value::is_string) && !std::ranges::all_of(elements, &Value::is_integer)) {
    return unknown();
  }
  std::ranges::sort(elements, [](const Value& left, const Value& right) { return ruby::compare(left, right) == -1; });
  return elements;
}

template <bool largest>
Value extreme(const Array& arguments, const Code& /*code*/) {
  const Array& numbers = arguments.size() == 1 && arguments[0].is_array() ? arguments[0].as_array() : arguments;
  if (numbers.empty() || !std::ranges::all_of(numbers, &Value::is_integer)) return unknown();
  const auto [least, most] = std::ranges::minmax(numbers, {}, &Value::as_integer);
  return largest ? most : least;
}

Value get(const Array& arguments, const Code& /*code*/) {
  if (is_unknown(arguments[1])) return unknown();
  Value found = dig_dotted(arguments[0], arguments[1].as_string());
  if (arguments.size() == 2 || is_undefined(found) == false) return found;
  return is_unknown(found) ? unknown() : arguments[2];
}

// `new(type, value, ...)`
Value create(const Array& arguments, const Code& /*code*/) {
  const auto* type = rich_cast<TypeObject>(arguments[0]);
  const Array rest(arguments.begin() + 2, arguments.end());
  if (type == nullptr || !type->type || !is_plain(arguments[1]) || !is_plain(rest)) return unknown();
  return type->type->convert(arguments[1], rest);
}

Value convert_to(const Array& arguments, const Code& code) {
  Array swapped = arguments;
  std::swap(swapped[0], swapped[1]);
  return create(swapped, code);
}

// The first argument that is neither undef nor empty text.
Value pick(const Array& arguments, const Code& /*code*/) {
  for (const Value& value : arguments) {
    if (has_unknown(value) || value.is_symbol()) return unknown();
    if (!value.is_undef() && value != Value("")) return value.is_data() ? value : unknown();
  }
  return unknown();
}

// Functions of Puppet's old Ruby interface get '' in place of undef, or did so in some versions.
void require_no_undef(const Array& arguments) {
  if (std::ranges::any_of(arguments, &Value::is_undef)) throw ArgumentError("undef");
}

Value merge(const Array& arguments, const Code& /*code*/) {
  Hash merged;
  for (const Value& hash : arguments) {
    for (const auto& [key, value] : hash.as_hash()) merged.set(key, value);
  }
  return merged;
}

Value concat(const Array& arguments, const Code& /*code*/) {
  require_no_undef(arguments);
  Array elements = arguments[0].as_array();
  for (const Value& more : std::span(arguments).subspan(1)) {
    const auto added = more.is_array() ? std::span(more.as_array()) : std::span(&more, 1);
    elements.insert(elements.end(), added.begin(), added.end());
  }
  return elements;
}

Value member(const Array& arguments, const Code& /*code*/) {
  if (!arguments[1].is_integer() && arguments[1].as_string().empty()) return unknown();
  return std::ranges::count(arguments[0].as_array(), arguments[1]) > 0;
}

Value any2array(const Array& arguments, const Code& /*code*/) {
  require_no_undef(arguments);
  if (arguments[0].is_hash() || arguments[0] == Value("")) return unknown();
  return arguments[0].is_array() ? arguments[0] : arguments;
}

constexpr auto collection_functions = std::to_array<PureFunction>({
    {"length", 1, 1, size_of, true},
    {"size", 1, 1, size_of, true},
    {"empty", 1, 1, is_empty, true},
    {"keys", 1, 1, parts_of<&Hash::Entry::key>, true},
    {"values", 1, 1, parts_of<&Hash::Entry::value>, true},
    {"flatten", 0, any_number, flatten, true},
    {"unique", 1, 1, unique},
    {"sort", 1, 1, sort},
    {"min", 1, any_number, extreme<false>},
    {"max", 1, any_number, extreme<true>},
    {"dig", 1, any_number, [](const Array& all, const Code&) { return dig(all[0], std::span(all).subspan(1)); }, true},
    {"get", 2, 3, get, true},
    {"new", 2, any_number, create, true},
    {"convert_to", 2, any_number, convert_to, true},
    {"pick", 1, any_number, pick, true},
    {"merge", 2, any_number, merge, true},
    {"stdlib::merge", 2, any_number, merge, true},
    {"concat", 2, any_number, concat},
    {"member", 2, 2, member},
    {"any2array", 1, 1, any2array},
});

}  // namespace

Value PureFunction::call(const Array& arguments, const Code& code) const {
  if (arguments.size() < fewest_arguments || arguments.size() > most_arguments) return unknown();
  if (!takes_unknowns && !std::ranges::all_of(arguments, is_plain)) return unknown();
  try {
    const Value result = compute(arguments, code);
    // What is dug out of a collection has its own marks.
    return name == "dig" || name == "get" ? result : keeping_secrets(result, arguments);
  } catch (const ArgumentError&) {
    return unknown();
  } catch (const LookupError&) {
    return unknown();
  }
}

const PureFunction* find_pure_function(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const PureFunction*> functions;
    for (const PureFunction& function : collection_functions) functions.emplace(function.name, &function);
    for (const PureFunction& function : text_functions()) functions.emplace(function.name, &function);
    return functions;
  }();
  const auto found = by_name.find(name);
  return found != by_name.end() ? found->second : nullptr;
}

bool is_core_function(std::string_view name) {
  static const std::vector<std::string> names = split(
      "abs alert all annotate any assert_type binary_file break call camelcase capitalize ceiling chomp chop compare "
      "contain convert_to create_resources crit debug defined dig digest downcase each emerg empty epp err "
      "eyaml_lookup_key fail file filter find_file find_template flatten floor fqdn_rand generate get getvar group_by "
      "hiera hiera_array hiera_hash hiera_include hocon_data import include index info inline_epp inline_template join "
      "json_data keys length lest lookup lstrip map match max md5 min module_directory new next notice partition "
      "realize reduce regsubst require return reverse_each round rstrip scanf sha1 sha256 shellquote size slice sort "
      "split sprintf step strftime strip tag tagged template then tree_each type unique unwrap upcase values "
      "versioncmp warning with yaml_data",
      ' ');
  return std::binary_search(names.begin(), names.end(), name);
}

Value dig(const Value& value, std::span<const Value> keys) {
  Value found = value;
  for (const Value& key : keys) {
    if (is_undefined(found) == true || is_undefined(key) == true) return {};
    if (found.is_string()) return unknown();
    found = access(found, {&key, 1});
  }
  return found;
}

Value dig_dotted(const Value& value, std::string_view keys) {
  if (keys.empty()) return value;
  Array segments;
  for (const std::string& segment : split(keys, '.')) {
    // Quotes, signs and spaces have rules of their own.
    if (segment.empty() || segment.find_first_of("'\"+: \t") != std::string::npos || segment[0] == '-')
      return unknown();
    segments.push_back(std::ranges::all_of(segment, is_digit) ? *ruby::parse_integer(segment) : Value(segment));
  }
  return dig(value, segments);
}

}  // namespace hierax::manifests
