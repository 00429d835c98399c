#include "generator.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace hierax::benchmarks {
namespace {

// No generated string holds a character that needs an escape.
std::string scalar_text(const Value& scalar) {
  if (scalar.is_string()) return fmt::format("\"{}\"", scalar.as_string());
  if (scalar.is_integer()) return fmt::format("{}", scalar.as_integer());
  return scalar.as_boolean() ? "true" : "false";
}

std::string yaml_scalar(const Value& scalar) {
  if (!scalar.is_string()) return scalar_text(scalar);
  const std::string& text = scalar.as_string();
  const auto is_plain = [](char letter) { return std::islower(letter) != 0 || letter == '/'; };
  return is_plain(text.front()) && text.find('%') == std::string::npos ? text : scalar_text(scalar);
}

void append_yaml(std::string& text, const Value& value, const std::string& indent) {
  if (value.is_hash()) {
    for (const auto& [key, member] : value.as_hash()) {
      text += fmt::format("\n{}{}:", indent, yaml_scalar(key));
      append_yaml(text, member, indent + "  ");
    }
  } else if (value.is_array()) {
    for (const Value& element : value.as_array()) {
      text += fmt::format("\n{}-", indent);
      append_yaml(text, element, indent + "  ");
    }
  } else {
    text += fmt::format(" {}", yaml_scalar(value));
  }
}

/// What tells JSON from HOCON as people write it.
struct Punctuation {
  std::string_view after_key;
  std::string_view between_members;
};

std::string bracketed(const Value& value, const Punctuation& punctuation, const std::string& indent) {
  const std::string inner = indent + "  ";
  std::vector<std::string> parts;
  if (value.is_array()) {
    for (const Value& element : value.as_array()) parts.push_back(bracketed(element, punctuation, inner));
    return fmt::format("[{}]", join(parts, ", "));
  }
  if (!value.is_hash()) return scalar_text(value);
  for (const auto& [key, member] : value.as_hash()) {
    parts.push_back(
        fmt::format("{}{}{}{}", inner, scalar_text(key), punctuation.after_key, bracketed(member, punctuation, inner)));
  }
  return fmt::format("{{\n{}\n{}}}", join(parts, punctuation.between_members), indent);
}

}  // namespace

std::string Generator::word() {
  constexpr std::string_view consonants = "bdklmrstvz";
  constexpr std::string_view vowels = "aeiou";
  std::string text;
  for (std::size_t syllables = 2 + below(4); syllables > 0; --syllables) {
    text += consonants[below(consonants.size())];
    text += vowels[below(vowels.size())];
  }
  return text;
}

std::string Generator::words(std::size_t count, char separator) {
  std::string text = word();
  while (--count > 0) text += fmt::format("{}{}", separator, word());
  return text;
}

std::string Generator::key() {
  const std::string module = word();
  return fmt::format("{}::{}", module, words(1 + below(2), '_'));
}

Value Generator::scalar() {
  switch (below(8)) {
    case 0: return below(2) == 0;
    case 1: return below(65'536);
    case 2: return fmt::format("/etc/{}.conf", words(2, '/'));
    case 3: return fmt::format("{}.example.com", word());
    case 4: return fmt::format("192.0.2.{}", below(256));
    case 5: return words(3 + below(6), ' ');
    default: return word();
  }
}

Value Generator::value(std::size_t depth) {
  const std::size_t shape = below(6);
  if (depth == 0 || shape > 1) return scalar();
  const std::size_t size = 1 + below(6);
  if (shape == 0) {
    Array elements(size);
    std::ranges::generate(elements, [&] { return value(depth - 1); });
    return elements;
  }
  Hash members;
  while (members.size() < size) {
    const std::string name = word();
    members.set(name, value(depth - 1));
  }
  return members;
}

Hash Generator::data(std::size_t count) {
  Hash entries;
  while (entries.size() < count) {
    const std::string name = key();
    entries.set(name, value());
  }
  return entries;
}

std::string yaml_document(const Hash& data) {
  std::string text = "---";
  append_yaml(text, data, "");
  return text + '\n';
}

std::string json_document(const Hash& data) {
  return bracketed(data, {": ", ",\n"}, "") + '\n';
}

std::string hocon_document(const Hash& data) {
  return bracketed(data, {" = ", "\n"}, "") + '\n';
}

}  // namespace hierax::benchmarks
