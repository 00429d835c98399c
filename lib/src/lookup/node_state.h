// What the parts of a lookup share for one node.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/resolver.h"
#include "site/watched_files.h"

namespace hierax::lookup {

/// One node's scope, files, warnings and backend caches. It knows nothing of layers, or of how a key is resolved.
class NodeState {
 public:
  /// One that `explains` keeps the locations that do not exist, to name them.
  NodeState(std::shared_ptr<SiteState> site, Scope scope, ResolverOptions mode, bool explains);

  SiteState& site() const { return *site_; }
  const std::shared_ptr<SiteState>& shared_site() const { return site_; }
  const SiteOptions& options() const { return site_->options(); }
  const Limits& limits() const { return site_->options().limits; }
  const Scope& scope() const { return scope_; }
  const ResolverOptions& mode() const { return mode_; }
  bool explains() const { return explains_; }
  WatchedFiles& files() { return files_; }

  /// A variable by its name, which may be qualified as in `::osfamily` or `settings::strict`.
  std::optional<Value> variable(std::string_view name) const;

  /// Starts a call from outside. True if a file has changed, so that everything built on the files must go.
  bool start_call();
  std::uint64_t call_number() const { return call_number_; }
  Hash& backend_store(const std::string& location) { return backend_stores_[location]; }

  /// The `lookup_options` that are being gathered depend on this call, so the next one must gather them again.
  void keep_options_for_this_call_only() { options_are_stale_ = true; }
  /// Whether that was asked for since the last time.
  bool take_stale_options() { return std::exchange(options_are_stale_, false); }

  /// Passes a warning to the site's handler, unless it has had the same one from this node.
  void warn_once(const Warning& warning);
  /// As warn_once, for one about the hierarchy or its files, which site_warnings() keeps.
  void warn_about_site(const Warning& warning);
  void keep_warnings_to_itself() { is_silent_ = true; }
  const std::vector<Warning>& site_warnings() const { return site_warnings_; }

 private:
  std::shared_ptr<SiteState> site_;
  Scope scope_;
  ResolverOptions mode_;
  bool explains_;
  WatchedFiles files_;
  std::uint64_t call_number_ = 0;
  std::uint64_t generation_;
  bool options_are_stale_ = false;
  bool is_silent_ = false;
  TextMap<Hash> backend_stores_;
  std::vector<Warning> site_warnings_;
  std::set<std::pair<Position, std::string>> given_warnings_;
};

/// "::::name" and "::::::name" name a variable of the class "", which is the top scope (interpolation/qualified-names).
std::optional<std::string_view> main_class_variable(std::string_view name);

}  // namespace hierax::lookup
