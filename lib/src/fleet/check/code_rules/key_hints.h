// Why no code reads a key, and which key its author may have meant.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "fleet/check/inventory/readers.h"
#include "fleet/check/spelling.h"

namespace hierax::fleet::lint {

struct KeyHint {
  /// Such as "the class web has no such parameter", or "".
  std::string reason;
  std::optional<std::string> meant;
  /// Whether `meant` is so close that the key is hardly one of its own.
  bool is_slip = false;
};

/// For one thread. It indexes a module's keys when it is first asked about one of them.
class KeyHints {
 public:
  explicit KeyHints(const Readers& readers);

  KeyHint hint_for(const std::string& key);

 private:
  /// The keys that code reads in one module's namespace, or outside all.
  struct Namespace {
    Speller speller;
    /// By their last segment.
    std::unordered_map<std::string, std::vector<std::string>> by_name;

    void add(const std::string& key);
  };

  const Namespace& namespace_of(const std::string& key);
  std::string reason_for(const std::string& key) const;
  std::optional<std::string> related_key(const std::string& key);

  const Readers& readers_;
  Speller modules_;
  std::map<std::string, Namespace> namespaces_;
};

}  // namespace hierax::fleet::lint
