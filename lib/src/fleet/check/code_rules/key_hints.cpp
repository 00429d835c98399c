#include "fleet/check/code_rules/key_hints.h"

#include <algorithm>
#include <span>

#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// "web::server" and "port", for "web::server::port". The first is empty for a key without a namespace.
std::pair<std::string, std::string> owner_and_name(const std::string& key) {
  const std::size_t colons = key.rfind("::");
  if (colons == std::string::npos) return {"", key};
  return {key.substr(0, colons), key.substr(colons + 2)};
}

std::size_t shared_start(std::string_view left, std::string_view right) {
  return static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
}

}  // namespace

KeyHints::KeyHints(const Readers& readers) : readers_(readers) {
  for (const auto& [name, folder] : readers.code().modules()) modules_.add(name);
}

void KeyHints::Namespace::add(const std::string& key) {
  constexpr std::size_t most_of_one_name = 64;
  speller.add(key);
  std::vector<std::string>& keys = by_name[owner_and_name(key).second];
  if (keys.size() < most_of_one_name) keys.push_back(key);
}

const KeyHints::Namespace& KeyHints::namespace_of(const std::string& key) {
  const std::string module(manifests::module_of(key) != key ? manifests::module_of(key) : "");
  const auto [entry, is_new] = namespaces_.try_emplace(module);
  if (!is_new) return entry->second;
  const auto& classes = readers_.index().classes;
  for (auto owner = classes.lower_bound(module);
       !module.empty() && owner != classes.end() && owner->first.starts_with(module); ++owner) {
    if (manifests::module_of(owner->first) != module) continue;
    for (const manifests::Parameter& parameter : owner->second.parameters) {
      entry->second.add(fmt::format("{}::{}", owner->first, parameter.name));
    }
  }
  const auto& calls = readers_.literal_calls();
  for (auto call = calls.lower_bound(module); call != calls.end() && call->first.starts_with(module); ++call) {
    if (manifests::module_of(call->first) == (module.empty() ? call->first : module)) entry->second.add(call->first);
  }
  return entry->second;
}

KeyHint KeyHints::hint_for(const std::string& key) {
  const Speller& speller = namespace_of(key).speller;
  KeyHint hint{reason_for(key), speller.slip_for(key)};
  const std::string_view module = manifests::module_of(key);
  if (!hint.meant && module != key && !readers_.code().has_module(module)) {
    const std::optional<std::string> installed = modules_.nearest(module);
    std::string corrected = installed ? *installed + key.substr(module.size()) : "";
    if (installed && readers_.parameter(corrected) != nullptr) hint.meant = std::move(corrected);
  }
  hint.is_slip = hint.meant.has_value();
  if (!hint.meant) hint.meant = speller.nearest(key);
  if (!hint.meant) hint.meant = related_key(key);
  return hint;
}

std::string KeyHints::reason_for(const std::string& key) const {
  const manifests::Index& index = readers_.index();
  const std::string owner = owner_and_name(key).first;
  if (index.classes.contains(key)) return "it is the name of a class, and each parameter needs a key of its own";
  if (index.classes.contains(owner)) return fmt::format("the class {} has no such parameter", owner);
  if (index.defined_types.contains(owner))
    return fmt::format("{} is a defined type, whose parameters Puppet does not look up", owner);
  return owner.empty() ? "" : fmt::format("there is no class {}", owner);
}

/// The same parameter of a class nearby, as after a move, or a parameter of the same class with a longer or shorter
/// name.
std::optional<std::string> KeyHints::related_key(const std::string& key) {
  const auto [owner, name] = owner_and_name(key);
  const auto& by_name = namespace_of(key).by_name;
  if (const auto namesakes = by_name.find(name); namesakes != by_name.end()) {
    const std::string& closest = *std::ranges::max_element(
        namesakes->second, {}, [&](const std::string& other) { return shared_start(key, other); });
    const std::string other_owner = owner_and_name(closest).first;
    // The classes directly under "profile" have little to do with one another.
    const std::string parent = owner_and_name(owner).first;
    const bool is_sibling = parent.find("::") != std::string::npos && parent == owner_and_name(other_owner).first;
    const bool is_nearby = is_sibling || owner.starts_with(other_owner) || other_owner.starts_with(owner);
    const bool is_common_name = namesakes->second.size() > 2;
    if (is_nearby && !is_common_name) return closest;
  }
  constexpr std::size_t shortest_part = 4;
  const auto signature = readers_.index().classes.find(owner);
  if (signature == readers_.index().classes.end() || name.size() < shortest_part) return std::nullopt;
  // This search is not indexed, so it stops where no class that people write goes on.
  constexpr std::size_t most_parameters = 200;
  const std::span parameters(signature->second.parameters);
  for (const manifests::Parameter& parameter : parameters.first(std::min(parameters.size(), most_parameters))) {
    const bool is_part = parameter.name.find(name) != std::string::npos ||
                         (parameter.name.size() >= shortest_part && name.find(parameter.name) != std::string::npos);
    if (is_part) return fmt::format("{}::{}", owner, parameter.name);
  }
  return std::nullopt;
}

}  // namespace hierax::fleet::lint
