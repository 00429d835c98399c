// File systems that are built on another: remaps, overlays, mounts and confinement.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "hierax/error.h"
#include "hierax/site.h"
#include "support/file_system/file_system.h"

namespace hierax {

/// Passes every question on to the file system and path that `route` chooses.
class RoutedFiles : public FileSystem {
 public:
  os::FileStamp stamp(const std::string& path) const override;
  std::string read(const std::string& path, const Limits& limits) const override;
  std::vector<FolderEntry> list(const std::string& folder) const override;
  std::optional<std::string> link_target(const std::string& path) const override;
  std::string real_path(const std::string& path) const override;
  std::string locate(const std::string& path) const override;
  bool is_secret(const std::string& path) const override;
  std::optional<Error> why_unseen(const std::string& path) const override;
  std::string content_id(const std::string& path) const override;
  Submodules submodules(const std::string& folder) const override;

 protected:
  using Route = std::pair<const FileSystem&, std::string>;
  virtual Route route(const std::string& path) const = 0;
};

/// What lies under a remap's `from` is read from under its `to`. The first that matches wins.
Files remapped(Files files, std::vector<PathRemap> remaps);

/// A file under an overlay's `from` is read from under its `to` if it is there. Listings show both folders.
Files overlaid(Files files, std::vector<PathRemap> overlays);

/// What lies under `folder` is read from `other`.
Files mounted(Files files, std::string folder, Files other);

/// Refuses to read or list what lies outside all of `folders`, which are real paths, once links are resolved. It throws
/// ConfigError with Remedy::allow_path and the folder to allow. What does not exist is absent, as anywhere.
Files confined(Files files, std::vector<std::string> folders);

/// Whether the error is that refusal.
inline bool is_refused_path(const Error& error) {
  return error.details().remedy == Remedy::allow_path;
}

}  // namespace hierax
