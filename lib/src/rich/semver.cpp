#include "rich/semver.h"

#include <algorithm>
#include <limits>

#include "rich/support.h"
#include "ruby/inspect.h"
#include "ruby/number.h"

namespace hierax::types {
namespace {

bool is_qualifier_character(char character) {
  return is_digit(character) || (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         character == '-' || character == '.';
}

// Dot-separated identifiers, none of them empty.
std::optional<std::vector<std::string>> take_identifiers(std::string_view& text) {
  std::vector<std::string> identifiers = split(take_while(text, is_qualifier_character), '.');
  if (std::ranges::any_of(identifiers, &std::string::empty)) return std::nullopt;
  return identifiers;
}

// Numbers sort before words.
std::weak_ordering compare_identifiers(const Value& left, const Value& right) {
  if (left.is_string() != right.is_string()) return left.is_string() <=> right.is_string();
  return ruby::compare(left, right).value_or(0) <=> 0;
}

template <class Identifiers>
std::weak_ordering compare_lists(const Identifiers& left, const Identifiers& right) {
  return std::lexicographical_compare_three_way(left.begin(), left.end(), right.begin(), right.end(),
                                                compare_identifiers);
}

template <class Identifiers>
std::string dotted(const Identifiers& identifiers) {
  std::vector<std::string> texts(identifiers.size());
  std::ranges::transform(identifiers, texts.begin(), ruby::to_s);
  return join(texts, ".");
}

Value successor(const Value& number) {
  if (number.is_float()) return number;
  std::string digits = '0' + ruby::integer_to_s(number);
  const std::size_t place = digits.find_last_not_of('9');
  ++digits[place];
  std::fill(digits.begin() + static_cast<std::ptrdiff_t>(place) + 1, digits.end(), '0');
  return *ruby::parse_integer(digits);
}

}  // namespace

std::optional<Value> take_version_number(std::string_view& text) {
  const std::string_view digits = take_while(text, is_digit);
  return digits.size() > 1 && digits.front() == '0' ? std::nullopt : ruby::parse_integer(digits);
}

Version Version::parse(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  Version version;
  bool valid = true;
  for (std::size_t place = 0; place < version.numbers.size() && valid; ++place) {
    const auto number = place == 0 || skip(text, ".") ? take_version_number(text) : std::nullopt;
    valid = number.has_value();
    version.numbers.at(place) = number.value_or(0);
  }
  if (!valid || !version.take_qualifiers(text) || !text.empty()) fail("the string is not a semantic version");
  return version;
}

bool Version::take_qualifiers(std::string_view& text) {
  if (skip(text, "-")) {
    const auto identifiers = take_identifiers(text);
    if (!identifiers) return false;
    prerelease.emplace();
    for (std::string_view identifier : *identifiers) {
      const auto part = std::ranges::all_of(identifier, is_digit) ? take_version_number(identifier) : Value(identifier);
      if (!part) return false;
      prerelease->push_back(*part);
    }
  }
  if (!skip(text, "+")) return true;
  const auto identifiers = take_identifiers(text);
  if (identifiers) build = join(*identifiers, ".");
  return identifiers.has_value();
}

Version Version::lowest() {
  return {.prerelease = Array{}};
}

Version Version::highest() {
  return {.numbers = {std::numeric_limits<double>::infinity(), 0, 0}};
}

Version Version::next(std::size_t place) const {
  Version release;
  std::copy_n(numbers.begin(), place, release.numbers.begin());
  release.numbers.at(place) = successor(numbers.at(place));
  return release;
}

std::string Version::to_string() const {
  return fmt::format("{}{}{}{}", dotted(numbers), prerelease ? '-' + dotted(*prerelease) : "", build.empty() ? "" : "+",
                     build);
}

std::weak_ordering operator<=>(const Version& left, const Version& right) {
  if (const auto by_numbers = compare_lists(left.numbers, right.numbers); std::is_neq(by_numbers)) return by_numbers;
  if (!left.prerelease || !right.prerelease) return !left.prerelease <=> !right.prerelease;
  return compare_lists(*left.prerelease, *right.prerelease);
}

}  // namespace hierax::types
