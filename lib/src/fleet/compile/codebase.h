// A site's Puppet code, by environment.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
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
  EnvironmentCode(Files files, manifests::CodeOptions options) : code_(std::move(files), std::move(options)) {}

  const manifests::Code& code() const { return code_; }
  /// Adds the merge of each call anywhere in the code that can read the top-level key, and of a parameter of its name.
  void add_merges_of(const std::string& key, Merges& merges) const;

 private:
  void find_calls() const;

  manifests::Code code_;
  mutable std::once_flag calls_are_found_;
  /// Only for the keys that some call merges.
  mutable std::map<std::string, Merges> merges_by_key_;
  mutable std::vector<const manifests::LookupCall*> merging_patterns_;
};

/// Threads may share one. Nothing is read until it is needed.
class Codebase {
 public:
  /// `root` holds the code of a site that has no environment folder.
  Codebase(const Site& site, std::string root);

  /// Null if the environment has neither a main manifest nor a module, or does not exist.
  const EnvironmentCode* of(const std::string& environment) const;

 private:
  std::unique_ptr<EnvironmentCode> load(const std::string& environment) const;

  Site site_;
  std::string root_;
  Files files_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::unique_ptr<EnvironmentCode>> by_environment_;
};

}  // namespace hierax::fleet
