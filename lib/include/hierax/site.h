// A site: its configuration files, data files and backends, which all nodes share.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hierax/backend.h"
#include "hierax/limits.h"
#include "hierax/surroundings.h"
#include "hierax/warning.h"

namespace hierax {

/// Reads data under `from` as if it were under `to`, for a hiera.yaml with the server's absolute paths in it.
/// A folder of `from` that is written `%{...}` matches any name.
struct PathRemap {
  std::string from;
  std::string to;
};

/// How real Puppet runs the backend functions of a site's own code.
struct BackendRuns {
  /// The words of a command that runs `puppet`, with no sandbox. With none, the installed oracle runs in its sandbox.
  std::vector<std::string> puppet;
  /// For one call. A function that takes longer is not called again.
  std::chrono::seconds timeout{10};
  /// What the functions see of a site that has no `allowed_paths`. They get a copy, made when the first one is called.
  std::vector<std::string> folders;
  /// The folder that holds `modules/`, for a site without environments.
  std::optional<std::string> code_root;
};

class FileSystem;

struct SiteOptions {
  /// The global layer's hiera.yaml, which must exist. Without one, Puppet's default configuration applies to
  /// `data/common.yaml` in the working directory.
  std::optional<std::string> hiera_config;
  /// When false, a site without `hiera_config` has no global layer.
  bool use_default_config = true;
  /// Folders of environments. With none, every environment name is accepted and has no layer of its own.
  std::vector<std::string> environmentpath;
  /// A folder that is the environment whatever its name, such as a checkout of a control repository. With it and
  /// without `hiera_config`, there is no global layer.
  std::optional<std::string> environment_folder;
  /// Replaces the environment's own module path.
  std::optional<std::vector<std::string>> modulepath;
  /// Folders of modules that every environment sees.
  std::vector<std::string> basemodulepath;
  /// `$codedir` in the other settings, and the root of a version 3 config's default datadir.
  std::string codedir = "/etc/puppetlabs/code";
  /// `$confdir` in the other settings.
  std::string confdir = "/etc/puppetlabs/puppet";

  /// The Ruby whose answers to give. Without one they are MRI's, and a fleet's diff and check cover both.
  std::optional<Runtime> runtime;
  /// Told each YAML file, and each glob's pattern, that the other runtime may read differently. Any thread may call it.
  std::function<void(const std::string& path, bool is_glob)> on_runtime_difference;

  /// Added to the built-in backends, replacing any of the same name.
  Backends backends;
  /// When set, a hierarchy may name only these functions.
  std::optional<std::vector<std::string>> allowed_backends;
  /// When set, real Puppet runs each other function that a hierarchy names. Without it, no Ruby code ever runs.
  std::optional<BackendRuns> run_backends;

  /// Whether each lookup checks its data files and glob results for changes. hiera.yaml is never read again.
  bool revalidate = true;
  /// The most entries in each of a resolver's caches by key. 0 turns them off.
  std::size_t cache_size = 4096;

  /// Treats a location outside its datadir, links resolved, as absent, and refuses a HOCON include there.
  bool confine_locations = false;
  /// When set, nothing outside this folder, links resolved, is read, whatever a hiera.yaml names as its datadir.
  std::optional<std::string> confine_to;
  /// When set, reading a file outside these files and folders, links resolved, is a ConfigError with
  /// Remedy::allow_path. Unlike `confine_to`, it lets a backend open a private key anywhere.
  std::optional<std::vector<std::string>> allowed_paths;
  Limits limits;

  /// Applied to every datadir and location. The first that matches wins.
  std::vector<PathRemap> remaps;
  /// A data file under `from` is read from under `to` instead when it exists there. Globs see both folders.
  std::vector<PathRemap> overlays;

  Surroundings surroundings;
  WarningHandler on_warning;
  /// For the library's own use: where the files are, such as a git revision. Null means the disk.
  std::shared_ptr<const FileSystem> files;
};

namespace lookup {
class SiteState;
}

/// What all nodes share: configs, parsed files, glob results and backends. Copies share one state, and any number
/// of threads may use it at once. Bind it to a node with a Resolver.
///
/// Files are read when a lookup first needs them, so that is where a malformed hiera.yaml is reported.
class Site {
 public:
  /// Throws ConfigError if `hiera_config` does not exist.
  explicit Site(SiteOptions options);
  explicit Site(const std::string& hiera_config);

  const SiteOptions& options() const;

  /// Forgets all data files and glob results, here and in every resolver of this site.
  void clear_cache() const;

 private:
  friend class Resolver;
  std::shared_ptr<lookup::SiteState> state_;
};

}  // namespace hierax
