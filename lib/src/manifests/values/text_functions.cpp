// The pure functions that are about strings.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "manifests/values/functions.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "rich/letter_case.h"
#include "ruby/inspect.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"

namespace hierax::manifests {
namespace {

const std::string& known_text(const Value& value) {
  if (has_unknown(value)) throw ArgumentError("unknown");
  return value.as_string();
}

const ruby::Regex& regex_of(const Value& pattern, const Code& code) {
  const auto* object = rich_cast<RegexObject>(pattern);
  return object != nullptr ? object->regex : code.regex(known_text(pattern));
}

// Each further match is searched for in the rest of the text, which a pattern that looks back would notice.
void require_no_look_back(const ruby::Regex& regex) {
  // In `[^a]` the caret is no anchor, but in `\[^` it is.
  const std::string source = replace_all(replace_all(regex.source(), "\\[", ""), "[^", "[");
  for (const std::string_view part : {"^", "\\A", "\\b", "\\B", "\\G", "\\K", "(?<=", "(?<!"}) {
    if (source.find(part) != std::string::npos) throw ArgumentError("the pattern looks back");
  }
}

void check_text_size(const std::string& text, const Code& code) {
  const Limits& limits = code.options().limits;
  if (text.size() > limits.interpolated_size)
    throw limit_error("a string is too long", limits, &Limits::interpolated_size);
}

template <std::string (*change)(std::string_view)>
Value for_each_text(const Array& arguments, const Code& /*code*/) {
  if (!arguments[0].is_array()) return change(arguments[0].as_string());
  Array changed;
  for (const Value& element : arguments[0].as_array()) changed.emplace_back(change(element.as_string()));
  return changed;
}

std::string stripped(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) throw ArgumentError("Ruby's versions differ on NUL");
  return std::string(trim(text));
}

// As in Ruby, an inner array is joined by itself, so an empty one still takes a separator.
Value join_elements(const Array& arguments, const Code& code) {
  const std::string separator = arguments.size() > 1 ? arguments[1].as_string() : "";
  std::string text;
  for (const Value& element : arguments[0].as_array()) {
    const Value part = element.is_array() ? join_elements({element, separator}, code) : element;
    if (part.is_hash() || !part.is_data() || is_unknown(part)) return unknown();
    if (&element != arguments[0].as_array().data()) text += separator;
    check_text_size(text += ruby::to_s(part), code);
  }
  return text;
}

Value split_text(const Array& arguments, const Code& code) {
  std::string_view rest = known_text(arguments[0]);
  const ruby::Regex& regex = regex_of(arguments[1], code);
  require_no_look_back(regex);
  Array fields;
  while (const auto match = regex.match(rest)) {
    if (match->begin() == match->end() || match->groups.size() > 1) return unknown();
    fields.emplace_back(rest.substr(0, match->begin()));
    rest.remove_prefix(match->end());
  }
  fields.emplace_back(rest);
  while (!fields.empty() && fields.back().as_string().empty()) fields.pop_back();
  return fields;
}

Value match_text(const Array& arguments, const Code& code) {
  Value captures;
  matches_regex(known_text(arguments[0]), regex_of(arguments[1], code), captures);
  return captures;
}

std::string replacement_for(std::string_view replacement, const ruby::Match& match, std::string_view subject) {
  std::string text;
  for (Cursor rest(replacement); text += rest.take_until('\\'), rest.take('\\');) {
    if (rest.take('\\')) {
      text += '\\';
    } else if (const std::string_view digit = rest.take_run(decimal_digits, 1); digit.empty()) {
      throw ArgumentError("only numbered groups are known");
    } else if (const auto group = static_cast<std::size_t>(digit[0] - '0'); group < match.groups.size()) {
      text += match.text(subject, group);
    }
  }
  return text;
}

Value regsubst(const Array& arguments, const Code& code) {
  const std::string flags = arguments.size() > 3 && arguments[3] != Value() ? known_text(arguments[3]) : "";
  if (flags.find_first_not_of("GI") != std::string::npos) return unknown();
  const bool is_global = is_one_of('G', flags);
  const ruby::Regex& regex =
      is_one_of('I', flags) ? code.regex("(?i)" + known_text(arguments[1])) : regex_of(arguments[1], code);
  if (is_global) require_no_look_back(regex);
  if (regex.source().find("(?<") != std::string::npos) return unknown();

  std::string_view rest = known_text(arguments[0]);
  std::string text;
  while (const auto match = regex.match(rest)) {
    if (is_global && match->begin() == match->end()) return unknown();
    text.append(rest.substr(0, match->begin())).append(replacement_for(known_text(arguments[2]), *match, rest));
    check_text_size(text, code);
    rest.remove_prefix(match->end());
    if (!is_global) break;
  }
  return text.append(rest);
}

// A dot, a hyphen, a number, or a run of anything else.
std::string_view take_version_part(std::string_view& version) {
  const auto kind = [](char byte) { return byte == '.' || byte == '-' ? 0 : is_digit(byte) ? 1 : 2; };
  const int first = kind(version.front());
  return take_while(version, [&](char byte) { return kind(byte) == first; }, first == 0 ? 1 : version.size());
}

Value versioncmp(const Array& arguments, const Code& /*code*/) {
  const auto sign = [](auto ordering) { return ordering < 0 ? -1 : ordering > 0 ? 1 : 0; };
  std::string_view left = arguments[0].as_string();
  std::string_view right = arguments[1].as_string();
  while (!left.empty() && !right.empty()) {
    const std::string_view ours = take_version_part(left);
    const std::string_view theirs = take_version_part(right);
    if (ours == theirs) continue;
    for (const std::string_view separator : {"-", "."}) {
      if (ours == separator || theirs == separator) return ours == separator ? -1 : 1;
    }
    // A number with a leading zero is compared as text.
    const bool are_numbers = is_digit(ours[0]) && is_digit(theirs[0]) && ours[0] != '0' && theirs[0] != '0';
    if (are_numbers && ours.size() != theirs.size()) return sign(ours.size() <=> theirs.size());
    return sign(types::upcase(ours) <=> types::upcase(theirs));
  }
  return sign(arguments[0].as_string() <=> arguments[1].as_string());
}

// Only `%s`, `%d` and `%%` are known. A string's unknown parts stay unknown.
Value format_text(const Array& arguments, const Code& /*code*/) {
  KeyPattern text;
  std::size_t next = 1;
  for (Cursor rest(known_text(arguments[0])); text.parts.back() += rest.take_until('%'), rest.take('%');) {
    if (rest.take('%')) {
      text.parts.back() += '%';
      continue;
    }
    if (next == arguments.size()) return unknown();
    const Value& value = arguments[next++];
    const std::string_view letter = rest.take_bytes(1);
    const bool is_text = is_unknown(value) || value.is_string();
    if (!(letter == "s" && is_text) && !((letter == "s" || letter == "d") && value.is_integer())) return unknown();
    text.append(interpolated(value));
  }
  return text_like(std::move(text));
}

Value str2bool(const Array& arguments, const Code& /*code*/) {
  if (arguments[0].is_boolean()) return arguments[0];
  const std::string word = ascii_lower(arguments[0].as_string());
  if (word == "1" || word == "t" || word == "y" || word == "true" || word == "yes") return true;
  if (word.empty() || word == "0" || word == "f" || word == "n" || word == "false" || word == "no") return false;
  return unknown();
}

template <bool before>
Value affix(const Array& arguments, const Code& /*code*/) {
  const std::string& added = arguments[1].as_string();
  Array elements;
  for (const Value& element : arguments[0].as_array()) {
    elements.emplace_back(before ? added + element.as_string() : element.as_string() + added);
  }
  return elements;
}

}  // namespace

std::span<const PureFunction> text_functions() {
  static constexpr auto functions = std::to_array<PureFunction>({
      {"downcase", 1, 1, for_each_text<types::downcase>},
      {"upcase", 1, 1, for_each_text<types::upcase>},
      {"capitalize", 1, 1, for_each_text<types::capitalize>},
      {"strip", 1, 1, for_each_text<stripped>},
      {"join", 1, 2, join_elements},
      {"split", 2, 2, split_text, true},
      {"match", 2, 2, match_text, true},
      {"regsubst", 3, 4, regsubst, true},
      {"versioncmp", 2, 2, versioncmp},
      {"sprintf", 1, SIZE_MAX, format_text, true},
      {"str2bool", 1, 1, str2bool},
      {"prefix", 2, 2, affix<true>},
      {"suffix", 2, 2, affix<false>},
  });
  return functions;
}

}  // namespace hierax::manifests
