// A tree of files in memory, for tests and for whatever else needs no disk.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <utility>

#include "support/file_system/file_system.h"

namespace hierax {

/// Folders come into being with the files in them. Do not write while another thread reads.
///
///     auto files = MemoryFiles::with({{"/site/hiera.yaml", "version: 5\n"}, {"/site/data/common.yaml", "a: 1\n"}});
class MemoryFiles final : public FileSystem {
 public:
  static std::shared_ptr<MemoryFiles> with(std::initializer_list<std::pair<std::string, std::string>> files = {});

  void write(const std::string& path, std::string bytes) { add(path, FolderEntry::Kind::file, std::move(bytes)); }
  void link(const std::string& path, std::string target) { add(path, FolderEntry::Kind::link, std::move(target)); }
  void remove(const std::string& path);

  os::FileStamp stamp(const std::string& path) const override;
  std::string read(const std::string& path, const Limits& limits) const override;
  std::vector<FolderEntry> list(const std::string& folder) const override;
  std::optional<std::string> link_target(const std::string& path) const override;

 private:
  struct Entry {
    FolderEntry::Kind kind;
    std::string content;
    /// Stands in for the time of the last change.
    std::uint64_t version;
  };

  void add(const std::string& path, FolderEntry::Kind kind, std::string content);

  std::map<std::string, Entry> entries_;
  std::uint64_t last_version_ = 0;
};

}  // namespace hierax
