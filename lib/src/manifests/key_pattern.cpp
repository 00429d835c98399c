#include "manifests/key_pattern.h"

#include <span>

#include "support/text.h"

namespace hierax::manifests {

std::optional<LookupForm> lookup_form(std::string_view function) {
  if (function == "lookup") return LookupForm::lookup;
  if (function == "hiera") return LookupForm::hiera;
  if (function == "hiera_array") return LookupForm::hiera_array;
  if (function == "hiera_hash") return LookupForm::hiera_hash;
  if (function == "hiera_include") return LookupForm::hiera_include;
  return std::nullopt;
}

std::string_view merge_of(LookupForm form) {
  if (form == LookupForm::hiera_hash) return "hash";
  return form == LookupForm::hiera ? "first" : "unique";
}

void KeyPattern::append(const KeyPattern& other) {
  parts.back() += other.parts.front();
  for (const std::string& part : std::span(other.parts).subspan(1)) {
    if (parts.size() > 1 && parts.back().empty()) parts.pop_back();
    parts.push_back(part);
  }
}

bool KeyPattern::matches(std::string_view text) const {
  if (is_literal()) return text == parts.front();
  if (!text.starts_with(parts.front())) return false;
  text.remove_prefix(parts.front().size());
  for (const std::string& part : std::span(parts).subspan(1, parts.size() - 2)) {
    const std::size_t found = text.find(part);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + part.size());
  }
  return text.ends_with(parts.back());
}

bool KeyPattern::reads(std::string_view key) const {
  const std::string_view start = trim(parts.front());
  if (start.starts_with('"') || start.starts_with('\'')) {
    const std::size_t end = start.find(start.front(), 1);
    return end == std::string_view::npos ? key.starts_with(start.substr(1)) : key == start.substr(1, end - 1);
  }
  const std::size_t dot = start.find('.');
  if (dot != std::string_view::npos || is_literal()) return key == trim(start.substr(0, dot));

  // A part that is unknown is taken to be a name, without a dot that would end the key before the known parts.
  KeyPattern root{{}};
  for (const std::string& part : parts) {
    root.parts.push_back(part.substr(0, part.find('.')));
    if (root.parts.back().size() != part.size()) break;
  }
  return root.matches(key);
}

std::string KeyPattern::to_string() const {
  return join(parts, "*");
}

}  // namespace hierax::manifests
