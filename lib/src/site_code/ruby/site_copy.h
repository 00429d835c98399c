// The files that a site's Ruby code gets to see.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "site/site_state.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "support/os/sandbox.h"

namespace hierax::site_code {

/// A private copy of all that the site may read, without `.git`. It is made through the site's FileSystem, so it shows
/// a git revision and overlays as the rest of hierax sees them. It is removed however this process ends.
class SiteCopy {
 public:
  /// Throws IoError, or LimitError if the folders hold too much.
  explicit SiteCopy(const lookup::SiteState& site);

  /// The folder that holds the copy, in which the caller may keep other things.
  const std::string& scratch() const { return scratch_.path(); }
  /// What a sandbox must mount. Each folder is at its own path, unless one of them would hide the sandbox's system.
  std::vector<os::Mount> mounts() const;

  /// Whether the path lies in one of the copied folders.
  bool holds(const std::string& path) const;
  /// Whether one of them lies in this folder.
  bool lies_in(const std::string& folder) const;
  /// Why a file of the site could not be copied, or null.
  const Error* why_left_out(const std::string& path) const;
  /// The value with each of the site's paths in it as Ruby must name it.
  Value with_paths_for_ruby(const Value& value) const;
  /// The reverse, for any text.
  std::string with_own_paths(const std::string& text) const;

 private:
  void copy(const FileSystem& files, const std::string& path, FolderEntry::Kind kind, const Limits& limits);

  /// Declared first so that it outlasts the folder, which it removes if we are killed.
  std::optional<os::Child> janitor_;
  os::TemporaryFolder scratch_;
  std::string tree_ = scratch_.path() + "/site";
  /// What Ruby's paths have before ours: `tree_`, or nothing.
  std::string prefix_;
  std::vector<std::string> folders_;
  std::map<std::string, Error> left_out_;
  std::uint64_t size_ = 0;
};

}  // namespace hierax::site_code
