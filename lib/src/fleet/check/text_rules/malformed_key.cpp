// malformed-key: a key that is meant for a class parameter, but that Puppet never asks for.

#include <algorithm>
#include <cctype>

#include "fleet/check/text_rules/text_rules.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::fleet::lint {

std::optional<std::string> well_formed_key(const std::string& key) {
  const auto is_name_byte = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || is_one_of(byte, "_-: $");
  };
  if (key.find(':') == std::string::npos || !std::ranges::all_of(key, is_name_byte)) return std::nullopt;
  std::vector<std::string> names;
  for (const std::string& part : split(key, ':')) {
    const std::string name = replace_all(replace_all(trim(part), "-", "_"), "$", "");
    if (name.empty()) continue;
    // Such as "host:8080", a MAC address or a sentence, which was never meant for a parameter.
    if (is_digit(name.front()) || name.find(' ') != std::string::npos) return std::nullopt;
    names.push_back(name);
  }
  if (names.size() < 2) return std::nullopt;
  // A parameter may have capitals, but not at its start.
  for (std::string& name : names) {
    if (&name != &names.back() || std::isupper(static_cast<unsigned char>(name.front())) != 0) name = ascii_lower(name);
  }
  std::string meant = join(names, "::");
  return meant != key ? std::optional(std::move(meant)) : std::nullopt;
}

void find_malformed_keys(const Inventory& inventory, const SiteFile& file, Drafts& drafts) {
  for (const auto& [name, value] : file.written.as_hash()) {
    if (!name.is_string()) continue;
    const std::string& key = name.as_string();
    const std::optional<std::string> meant = well_formed_key(key);
    // lookup() takes any key.
    if (!meant || inventory.is_named(key) || file.scan.load_bearing_keys.contains(key)) continue;
    drafts.push_back({.rule = rule::malformed_key,
                      .position = position_in(file.path, name),
                      .key = key,
                      .message = fmt::format("no class parameter can have the name '{}'", key),
                      .fix = did_you_mean(*meant)});
  }
}

}  // namespace hierax::fleet::lint
