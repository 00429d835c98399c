// The eyaml keys that a scenario's hierarchies name. They key the digests that stand in for secrets.
#pragma once

#include <map>
#include <set>
#include <string>

#include "scenario/file_tree.h"

namespace hierax::harness {

class Keyring {
 public:
  Keyring() = default;
  /// Finds the keys by the `pkcs7_private_key` options in the tree. A file outside the tree that such an option names
  /// is read too, and used only if it is a private key.
  explicit Keyring(const FileTree& tree);

  /// Whether the tree's `path` is the place of a private or public key, whether or not the file is there.
  bool is_key_path(const std::string& path) const { return paths_.contains(path); }
  /// Whether `path` is the place of a key, or a folder above one.
  bool leads_to_key(const std::string& path) const;

  /// The private keys that are present, by their path in the tree or their absolute path.
  const std::map<std::string, std::string>& private_keys() const { return private_keys_; }
  /// Whether there is a key, and Puppet cannot have used any that was not found.
  bool is_complete() const { return !private_keys_.empty() && !may_lack_key_; }

 private:
  void add(const FileTree& tree, const std::string& named, bool is_private);

  std::set<std::string> paths_;
  std::map<std::string, std::string> private_keys_;
  bool may_lack_key_ = false;
};

/// Whether the text holds a private key in PEM's form.
bool holds_private_key(const std::string& text);

}  // namespace hierax::harness
