#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "config/config.h"
#include "config/environment.h"
#include "hierax/site.h"
#include "ruby/regex.h"
#include "site/file_watch.h"
#include "site/shared_cache.h"

namespace hierax::lookup {

/// A parsed file, with all that its parser read and said.
struct ParsedFile {
  Value data;
  Watches watches;
  std::vector<Warning> warnings;
};

struct GlobResult {
  std::vector<std::string> files;
  Watches watches;
};

/// What a Site holds: everything that does not depend on a scope. All of it is safe across threads.
class SiteState {
 public:
  explicit SiteState(SiteOptions options);

  const SiteOptions& options() const { return options_; }
  /// Null if there is none of that name. Throws ConfigError if the allow-list lacks it.
  const Backend* backend(const std::string& name) const;
  std::vector<std::string> backend_names() const;

  std::shared_ptr<const config::Config> config(const std::string& path, config::Layer layer);
  std::shared_ptr<const config::Environment> environment(const std::string& name);
  ruby::Regex regex(const std::string& pattern);

  /// As first seen. Only for a site that does not revalidate.
  os::FileStamp::Kind remembered_kind(const std::string& path);
  /// The files, not the folders, that a pattern matches.
  std::shared_ptr<const GlobResult> glob(const std::string& pattern);
  /// `parse` runs only if nothing current is kept under `key`.
  std::shared_ptr<const ParsedFile> parsed_file(const std::string& key, const std::function<ParsedFile()>& parse);

  void clear_cache();
  /// Changes with each clear_cache, so that resolvers notice.
  std::uint64_t generation() const { return generation_.load(std::memory_order_acquire); }

 private:
  SiteOptions options_;
  std::atomic<std::uint64_t> generation_ = 0;
  SharedCache<std::shared_ptr<const config::Config>> configs_;
  SharedCache<std::shared_ptr<const config::Environment>> environments_{scope_driven_bound};
  SharedCache<ruby::Regex> regexes_{scope_driven_bound};
  SharedCache<os::FileStamp::Kind> kinds_{scope_driven_bound};
  SharedCache<std::shared_ptr<const GlobResult>> globs_{scope_driven_bound};
  SharedCache<std::shared_ptr<const ParsedFile>> files_;
};

}  // namespace hierax::lookup
