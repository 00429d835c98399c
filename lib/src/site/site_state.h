// What a Site holds: the caches that all of its nodes share.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "config/config.h"
#include "config/environment.h"
#include "hierax/resolver.h"
#include "hierax/site.h"
#include "ruby/regex.h"
#include "site/backend_loader.h"
#include "site/file_watch.h"
#include "site/pattern_list.h"
#include "site/shared_cache.h"

namespace hierax::lookup {

/// A parsed file, with all that its parser read and said.
struct ParsedFile {
  Value data;
  Watches watches;
  std::vector<Warning> warnings;
  /// A fault in the file's text. It is kept too, or each lookup would parse the broken file again.
  std::optional<Error> fault;
  /// Whether the file, or one that it includes, was decrypted by the file system.
  bool is_secret = false;
};

struct GlobResult {
  std::vector<std::string> files;
  Watches watches;
};

/// What is at a path that a hierarchy names.
struct Located {
  /// After remaps and overlays. Empty if they leave the path as it is.
  std::string moved_to;
  os::FileStamp::Kind kind = os::FileStamp::Kind::absent;

  bool exists() const { return os::FileStamp{kind}.exists(); }
};

/// Everything that does not depend on a scope. All of it is safe across threads.
class SiteState {
 public:
  SiteState(SiteOptions options, BackendLoaders loaders);

  const SiteOptions& options() const { return options_; }
  /// The site's files, confined as the options say.
  const FileSystem& files() const { return *files_; }
  /// The same through the remaps and overlays, which apply to what a hierarchy names.
  const FileSystem& data_files() const { return *data_files_; }
  /// The same through the overlays alone, for a path that has been remapped.
  const FileSystem& overlaid_files() const { return *overlaid_files_; }
  /// As `files`, but without the bound of `allowed_paths`.
  const FileSystem& key_files() const { return *key_files_; }

  /// A registered or built-in backend, or else one of the environment's code, or null.
  /// Throws ConfigError if the allow-list lacks it.
  const Backend* backend(const std::string& name, const std::string& environment_name);
  std::vector<std::string> backend_names() const;

  std::shared_ptr<const config::Config> config(const std::string& path, config::Layer layer,
                                               const WarningHandler& warn_before_failing = {});
  std::shared_ptr<const config::Environment> environment(const std::string& name);
  /// `compile` runs only if no list is kept under `name`, which must tell its patterns.
  std::shared_ptr<const PatternList> patterns(const std::string& name,
                                              const std::function<std::vector<ruby::Regex>()>& compile);
  ruby::Regex regex(const std::string& pattern);

  /// The path after the remaps alone.
  std::string remapped(const std::string& path) const { return remapped_files_->locate(path); }
  /// In `data_files`, as it is now.
  Located locate(const std::string& path) const;
  /// As first seen in `data_files`, and in `files`. Only for a site that does not revalidate.
  Located remembered(const std::string& path);
  os::FileStamp::Kind remembered_kind(const std::string& path);
  /// What `find` first said about a question, such as why a path is unseen.
  std::optional<Error> remembered_gap(const std::string& question, const std::function<std::optional<Error>()>& find);
  /// The same for a list, such as the modules of a module path.
  std::vector<std::string> remembered_names(const std::string& question,
                                            const std::function<std::vector<std::string>()>& find);
  /// The files, not the folders, that a pattern matches in `data_files`. `start` is empty, or a folder and a slash that
  /// go before the pattern as they are.
  std::shared_ptr<const GlobResult> glob(const std::string& start, const std::string& pattern);
  /// The sources of all modules, under a name that tells every variable that their hierarchies read.
  SharedCache<std::shared_ptr<const Survey>>& module_surveys() { return module_surveys_; }
  /// `parse` runs only if nothing current is kept under `key`.
  std::shared_ptr<const ParsedFile> parsed_file(const std::string& key, const std::function<ParsedFile()>& parse);

  /// Tells SiteOptions::on_runtime_difference if the runtimes read this text differently.
  void compare_runtimes_on(const std::string& path, std::string_view bytes, bool is_hocon = false) const;

  void clear_cache();
  /// Changes with each clear_cache, so that resolvers notice.
  std::uint64_t generation() const { return generation_.load(std::memory_order_acquire); }

 private:
  SiteOptions options_;
  BackendLoaders loaders_;
  Files key_files_;
  Files files_;
  Files remapped_files_;
  Files overlaid_files_;
  Files data_files_;
  std::atomic<std::uint64_t> generation_ = 0;
  SharedCache<std::shared_ptr<const config::Config>> configs_;
  SharedCache<std::shared_ptr<const config::Environment>> environments_{scope_driven_bound};
  SharedCache<ruby::Regex> regexes_{scope_driven_bound};
  SharedCache<os::FileStamp::Kind> kinds_{scope_driven_bound};
  SharedCache<std::vector<std::string>> names_{scope_driven_bound};
  SharedCache<std::shared_ptr<const PatternList>> pattern_lists_{1000};
  SharedCache<Located> places_{scope_driven_bound};
  SharedCache<std::optional<Error>> gaps_{scope_driven_bound};
  SharedCache<std::shared_ptr<const GlobResult>> globs_{scope_driven_bound};
  SharedCache<std::shared_ptr<const ParsedFile>> parsed_;
  SharedCache<std::shared_ptr<const Survey>> module_surveys_{64};
};

}  // namespace hierax::lookup
