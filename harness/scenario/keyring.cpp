#include "scenario/keyring.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "hierax/error.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// The values of an option in a hiera.yaml. An empty one stands for a value that only a lookup could work out.
std::vector<std::string> option_values(const std::string& config, std::string_view option) {
  std::vector<std::string> values;
  for (std::size_t at = config.find(option); at != std::string::npos; at = config.find(option, at + 1)) {
    const std::size_t colon = config.find_first_not_of("\"' ", at + option.size());
    if (colon == std::string::npos || config[colon] != ':') continue;
    const std::size_t start = std::min(config.find_first_not_of(" \t\r\n", colon + 1), config.size());
    const bool quoted = config[start] == '"' || config[start] == '\'';
    const std::size_t first = start + (quoted ? 1 : 0);
    const std::size_t end = quoted ? config.find(config[start], first) : config.find_first_of(" ,}\r\n", first);
    const std::string value = config.substr(first, end - first);
    const bool is_plain = value.find("%{") == std::string::npos && value.find_first_of("*&|>!") != 0;
    values.push_back(is_plain ? value : "");
  }
  return values;
}

std::optional<std::string> read_outside_key(const std::string& path) {
  try {
    std::string text = os::read_file(path, {.file_size = 1U << 20U});
    return holds_private_key(text) ? std::optional(std::move(text)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // most checkouts lack the server's key
  }
}

bool is_data_file(std::string_view path) {
  return path.ends_with("yaml") || path.ends_with(".yml") || path.ends_with(".json") || path.ends_with(".conf");
}

}  // namespace

bool holds_private_key(const std::string& text) {
  return text.find("PRIVATE KEY-----") != std::string::npos;
}

Keyring::Keyring(const FileTree& tree) {
  // hiera-eyaml's defaults
  add(tree, "keys/private_key.pkcs7.pem", true);
  add(tree, "keys/public_key.pkcs7.pem", false);
  bool has_computed_path = false;
  for (const auto& [path, entry] : tree) {
    if (entry.content.find("hierarchy") == std::string::npos) continue;
    for (const std::string& named : option_values(entry.content, "pkcs7_public_key")) add(tree, named, false);
    for (const std::string& named : option_values(entry.content, "pkcs7_private_key")) {
      has_computed_path = has_computed_path || named.empty();
      add(tree, named, true);
    }
  }
  if (!has_computed_path) return;
  may_lack_key_ = true;
  for (const auto& [path, entry] : tree) {
    if (holds_private_key(entry.content) && !is_data_file(path)) add(tree, path, true);
  }
}

void Keyring::add(const FileTree& tree, const std::string& named, bool is_private) {
  if (named.empty()) return;
  if (named.starts_with('/')) {
    if (!is_private) return;
    const std::optional<std::string> key = read_outside_key(named);
    if (key) private_keys_[named] = *key;
    may_lack_key_ = may_lack_key_ || !key;
    return;
  }
  const std::string relative = named.substr(named.starts_with(root_token) ? root_token.size() : 0);
  const std::optional<std::string> path = follow_links(tree, relative).path;
  may_lack_key_ = may_lack_key_ || (is_private && !path);
  if (!path || is_data_file(*path)) return;
  paths_.insert(*path);
  const auto file = tree.find(*path);
  if (is_private && file != tree.end() && !file->second.content.empty()) private_keys_[*path] = file->second.content;
}

bool Keyring::leads_to_key(const std::string& path) const {
  return std::ranges::any_of(paths_, [&](const std::string& key) { return (key + '/').starts_with(path + '/'); });
}

}  // namespace hierax::harness
