#pragma once

#include <memory>
#include <string>
#include <vector>

#include "site/site_state.h"

namespace hierax::lookup {

/// One resolver's view of the site's files. It applies remaps and overlays, and remembers all that it looked at, so
/// that one question tells whether anything built on it is out of date.
class Disk {
 public:
  explicit Disk(SiteState& site) : site_(site) {}

  os::FileStamp::Kind kind_of(const std::string& path);
  bool exists(const std::string& path) { return kind_of(path) != os::FileStamp::Kind::absent; }
  /// The files that a pattern matches, with those of the overlays.
  std::vector<std::string> glob(const std::string& pattern);
  /// A file's bytes, added to what `file` watches. Throws BackendError or LimitError.
  std::string read_into(ParsedFile& file, const std::string& path) const;
  /// Through the site's cache. `parse` gets the bytes and the result, whose data it sets.
  std::shared_ptr<const ParsedFile> parsed(const std::string& parser, const std::string& path,
                                           const std::function<void(std::string_view, ParsedFile&)>& parse);

  std::string remapped(std::string path) const;
  /// The path in the first overlay that has such a file, or else the path itself.
  std::string overlaid(std::string path);
  /// Whether the file is in the datadir, or in an overlay's copy of it.
  bool is_in_datadir(const std::string& path, const std::string& datadir) const;

  bool has_changed() const;
  void forget() { watches_.clear(); }

 private:
  void watch(const Watches& watches);

  SiteState& site_;
  TextMap<std::shared_ptr<const FileWatch>> watches_;
};

/// The path as a glob pattern that matches only itself.
std::string escape_glob(std::string_view path);

/// The part of `path` after `folder`, from the slash on, or nothing if it is not that folder or under it.
std::optional<std::string_view> path_below(std::string_view path, std::string_view folder);

}  // namespace hierax::lookup
