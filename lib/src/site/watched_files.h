// One resolver's way to the site's files.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "site/site_state.h"

namespace hierax::lookup {

/// Remembers every file and folder that it looked at, so that one question tells whether anything built on them is
/// out of date.
class WatchedFiles {
 public:
  using Parse = std::function<void(std::string_view bytes, ParsedFile& result)>;

  explicit WatchedFiles(SiteState& site) : site_(site) {}

  os::FileStamp::Kind kind_of(const std::string& path);
  bool exists(const std::string& path) { return os::FileStamp{kind_of(path)}.exists(); }
  /// Finds a path that a hierarchy names, through the remaps and overlays.
  Located locate(const std::string& path);
  /// The files that a pattern of a hierarchy matches, by the names under which they are read.
  std::vector<std::string> glob(const std::string& start, const std::string& pattern);

  /// A file's bytes, added to what `file` watches. Throws BackendError, LimitError, or ConfigError for a refused path.
  std::string read_into(ParsedFile& file, const std::string& path) const {
    return read_from(site_.files(), file, path);
  }
  /// Through the site's cache, in which `parser` tells apart the results for one path. `parse` sets the result's data.
  std::shared_ptr<const ParsedFile> parsed(const std::string& parser, const std::string& path, const Parse& parse);
  /// A private key, which may lie outside the allowed paths.
  std::string key_file(const std::string& path);

  bool has_changed() const;
  void forget();

 private:
  std::string read_from(const FileSystem& files, ParsedFile& file, const std::string& path) const;
  void watch(const Watches& watches);

  SiteState& site_;
  TextMap<std::shared_ptr<const FileWatch>> watches_;
  /// Those of SiteState::data_files, where the same path can mean another file.
  TextMap<std::shared_ptr<const FileWatch>> data_watches_;
};

}  // namespace hierax::lookup
