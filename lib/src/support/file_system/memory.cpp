#include "support/file_system/memory.h"

#include "hierax/error.h"
#include "support/limit_error.h"
#include "support/paths.h"

namespace hierax {

std::shared_ptr<MemoryFiles> MemoryFiles::with(std::initializer_list<std::pair<std::string, std::string>> files) {
  auto tree = std::make_shared<MemoryFiles>();
  for (const auto& [path, bytes] : files) tree->write(path, bytes);
  return tree;
}

void MemoryFiles::add(const std::string& path, FolderEntry::Kind kind, std::string content) {
  if (!path.starts_with('/')) throw ArgumentError("a file in memory needs an absolute path");
  entries_.insert_or_assign(path, Entry{kind, std::move(content), ++last_version_});
  if (path != "/") add(folder_of(path), FolderEntry::Kind::folder, {});
}

void MemoryFiles::remove(const std::string& path) {
  std::erase_if(entries_, [&](const auto& entry) { return path_below(entry.first, path).has_value(); });
  add(folder_of(path), FolderEntry::Kind::folder, {});
}

os::FileStamp MemoryFiles::stamp(const std::string& path) const {
  using Kind = os::FileStamp::Kind;
  const std::optional<std::string> real = follow_links(path);
  if (!real) return {Kind::link_loop};
  const auto found = entries_.find(*real);
  if (found == entries_.end()) return {};
  const Entry& entry = found->second;
  return {entry.kind == FolderEntry::Kind::folder ? Kind::directory : Kind::regular, entry.version,
          entry.content.size()};
}

std::string MemoryFiles::read(const std::string& path, const Limits& limits) const {
  if (is_folder(path)) throw IoError("cannot read: it is a folder, not a file", {path});
  if (!is_file(path)) throw IoError("cannot read: No such file or directory", {path});
  const std::string& bytes = entries_.at(real_path(path)).content;
  if (bytes.size() > limits.file_size) throw limit_error("the file is too large", limits, &Limits::file_size, {path});
  return bytes;
}

std::vector<FolderEntry> MemoryFiles::list(const std::string& folder) const {
  const std::string real = real_path(folder);
  const std::string prefix = real == "/" ? real : real + '/';
  std::vector<FolderEntry> children;
  for (auto entry = entries_.upper_bound(prefix); entry != entries_.end() && entry->first.starts_with(prefix);
       ++entry) {
    std::string name = entry->first.substr(prefix.size());
    if (name.find('/') == std::string::npos) children.push_back({std::move(name), entry->second.kind});
  }
  return children;
}

std::optional<std::string> MemoryFiles::link_target(const std::string& path) const {
  const auto found = entries_.find(path);
  if (found == entries_.end() || found->second.kind != FolderEntry::Kind::link) return std::nullopt;
  return found->second.content;
}

}  // namespace hierax
