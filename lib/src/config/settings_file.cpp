#include "config/settings_file.h"

#include <algorithm>
#include <cctype>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::config {
namespace {

[[noreturn]] void fail_settings(std::string message, Position position) {
  throw ConfigError(std::move(message), std::move(position), {Explained::never});
}

std::string_view unquoted_setting(std::string_view value) {
  if (value.starts_with('"') || value.starts_with('\'')) value.remove_prefix(1);
  if (value.ends_with('"') || value.ends_with('\'')) value.remove_suffix(1);
  return trim(value);
}

bool is_file_attribute(std::string_view assignment) {
  const std::vector<std::string> sides = split(assignment, '=');
  if (sides.size() != 2 || !is_word(trim(sides[1]))) return false;
  const std::string_view name = trim(sides[0]);
  if (name == "mode") return trim(sides[1]).find_first_not_of("0123456789") == std::string_view::npos;
  return name == "owner" || name == "group";
}

// Puppet takes a value's first braces for file attributes, so `${name}` is a fault (environments/modulepath).
std::string without_file_attributes(std::string_view value, const Position& position) {
  const std::size_t opening = value.find('{');
  const std::size_t closing = value.find('}', opening);
  if (closing == std::string_view::npos || closing == opening + 1) return std::string(value);
  if (!std::ranges::all_of(split(value.substr(opening + 1, closing - opening - 1), ','), is_file_attribute)) {
    fail_settings("Puppet allows only owner, group and mode between braces; write a setting as $name", position);
  }
  return std::string(trim(fmt::format("{}{}", value.substr(0, opening), value.substr(closing + 1))));
}

}  // namespace

std::size_t word_length(std::string_view text) {
  const auto* end = std::ranges::find_if(text, [](unsigned char character) {
    return character >= 0x80 || (std::isalnum(character) == 0 && character != '_');
  });
  return static_cast<std::size_t>(end - text.begin());
}

bool is_word(std::string_view text) {
  return !text.empty() && word_length(text) == text.size();
}

SettingsFile parse_settings_file(std::string_view text, const std::string& path) {
  SettingsFile file;
  SettingsFile::Section* section = &file.sections["main"];
  int number = 0;
  for (const std::string& written : split(text, '\n')) {
    const std::string_view line = trim(written);
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[') && line.ends_with(']') && is_word(line.substr(1, line.size() - 2))) {
      section = &file.sections[std::string(line.substr(1, line.size() - 2))];
      continue;
    }
    const std::size_t equals = line.find('=');
    const std::string_view name = trim(line.substr(0, equals));
    if (equals == std::string_view::npos || !is_word(name)) {
      fail_settings(line.starts_with(byte_order_mark) ? "Puppet cannot read a file that starts with a byte-order mark"
                                                      : "expected a line of the form NAME = VALUE",
                    {path, number});
    }
    section->emplace(name, without_file_attributes(unquoted_setting(trim(line.substr(equals + 1))), {path, number}));
  }
  return file;
}

}  // namespace hierax::config
