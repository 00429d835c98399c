// A site's Puppet code, by environment.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/merge.h"
#include "hierax/site.h"
#include "manifests/code.h"

namespace hierax::fleet {

/// The ways in which a key is looked up. One that is not set leaves the choice to `lookup_options`.
using Merges = std::vector<std::optional<Merge>>;

/// Adds the merge that a call names, unless it is there already, is computed, or is not one that Puppet has.
void add_merge(Merges& merges, const Value& described);

/// The code of one environment.
class EnvironmentCode {
 public:
  /// `hiera_hash_merge` is what a version 3 global layer's `merge_behavior` chooses, or undef.
  EnvironmentCode(Files files, manifests::CodeOptions options, Value hiera_hash_merge = {})
      : code_(std::move(files), std::move(options)), hiera_hash_merge_(std::move(hiera_hash_merge)) {}

  const manifests::Code& code() const { return code_; }
  /// The merge that a call really gets.
  const Value& merge_of(manifests::LookupForm form, const Value& merge) const {
    return form == manifests::LookupForm::hiera_hash && !hiera_hash_merge_.is_undef() ? hiera_hash_merge_ : merge;
  }
  /// Adds the merge of each call anywhere in the code that can read the top-level key, and of a parameter of its name.
  void add_merges_of(const std::string& key, Merges& merges) const;
  /// Whether a call with a computed key or merge may merge the key, so that only an evaluation can tell how.
  bool may_compute_merge_of(const std::string& key) const;
  bool computes_merges() const;
  /// False if the main manifest never names the variable, such as "role", and so cannot set it.
  bool may_set(std::string_view variable) const;

 private:
  void find_calls() const;

  manifests::Code code_;
  Value hiera_hash_merge_;
  mutable std::once_flag calls_are_found_;
  /// Only for the keys that some call merges.
  mutable std::map<std::string, Merges> merges_by_key_;
  mutable std::vector<const manifests::LookupCall*> merging_patterns_;
  mutable std::vector<const manifests::LookupCall*> computing_calls_;
  mutable std::once_flag variables_are_found_;
  mutable std::set<std::string, std::less<>> named_variables_;
};

/// Threads may share one. Nothing is read until it is needed.
class Codebase {
 public:
  /// `root` holds the code of a site that has no environment folder.
  Codebase(const Site& site, std::string root);

  /// Null if the environment has neither a main manifest nor a module, or does not exist.
  const EnvironmentCode* of(const std::string& environment) const;

 private:
  Value hiera_hash_merge() const;
  std::unique_ptr<EnvironmentCode> load(const std::string& environment) const;

  Site site_;
  std::string root_;
  Files files_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::unique_ptr<EnvironmentCode>> by_environment_;
};

}  // namespace hierax::fleet
