// Which code of an environment reads a key, answered in constant time from the index of its manifests.
#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "fleet/check/spelling.h"
#include "manifests/code.h"

namespace hierax::fleet::lint {

class Readers {
 public:
  explicit Readers(const manifests::Code& code);

  const manifests::Code& code() const { return code_; }
  const manifests::Index& index() const { return code_.index(); }

  /// As Index::parameter.
  const manifests::Parameter* parameter(const std::string& key) const;

  using Calls = std::vector<const manifests::LookupCall*>;
  /// The calls whose key is literal, by the top-level key that they read.
  const std::map<std::string, Calls, std::less<>>& literal_calls() const { return literal_calls_; }
  std::span<const manifests::LookupCall* const> calls_of(std::string_view key) const;
  /// The calls of whose key nothing is written, as in `lookup($name)`.
  const Calls& computed_calls() const { return computed_calls_; }

  /// Knows the names of the classes. It is made when it is first needed.
  const Speller& class_speller() const;

  /// Whether a parameter, a call that spells out some of the key, Ruby code or a broken file may read it.
  bool names(const std::string& key) const;
  /// Whether any code may read the key with a merge that no call spells out together with the key.
  bool may_merge_unseen(std::string_view key) const;

 private:
  const manifests::Code& code_;
  std::map<std::string, Calls, std::less<>> literal_calls_;
  std::unordered_map<std::string, const manifests::Parameter*> parameters_;
  Calls pattern_calls_;
  Calls computed_calls_;
  mutable std::once_flag has_class_speller_;
  mutable Speller class_speller_;
};

/// The Readers of each environment that a node is in. Threads may share it.
class AllReaders {
 public:
  const Readers& of(const manifests::Code& code);

 private:
  std::mutex mutex_;
  std::unordered_map<const manifests::Code*, Readers> readers_;
};

}  // namespace hierax::fleet::lint
