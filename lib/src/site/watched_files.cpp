#include "site/watched_files.h"

#include <algorithm>
#include <array>

#include "site/secret_files.h"

namespace hierax::lookup {
namespace {

// A parser's name starts with its backend's. One that stands in for another backend may read YAML under any name.
bool is_yaml_parser(std::string_view parser) {
  const auto is_it = [&](std::string_view name) { return parser.starts_with(name); };
  return std::ranges::none_of(std::array{"json_data", "hocon_data", "metadata", "Puppetfile", "text"}, is_it);
}

}  // namespace

os::FileStamp::Kind WatchedFiles::kind_of(const std::string& path) {
  if (!site_.options().revalidate) return site_.remembered_kind(path);
  auto& watch = watches_[path];
  if (!watch) watch = std::make_shared<FileWatch>(site_.files(), path);
  return watch->stamp().kind;
}

Located WatchedFiles::locate(const std::string& path) {
  if (!site_.options().revalidate) return site_.remembered(path);
  if (&site_.data_files() == &site_.files()) return {.kind = kind_of(path)};
  if (!data_watches_.contains(path)) watch({std::make_shared<FileWatch>(site_.data_files(), path)});
  return site_.locate(path);
}

std::vector<std::string> WatchedFiles::glob(const std::string& start, const std::string& pattern) {
  const std::shared_ptr<const GlobResult> result = site_.glob(start, pattern);
  watch(result->watches);
  std::vector<std::string> files = result->files;
  if (&site_.data_files() == &site_.files()) return files;
  for (std::string& path : files) {
    if (Located found = locate(path); !found.moved_to.empty()) path = std::move(found.moved_to);
  }
  return files;
}

std::string WatchedFiles::read_from(const FileSystem& files, ParsedFile& file, const std::string& path) const {
  if (site_.options().revalidate) file.watches.push_back(std::make_shared<FileWatch>(files, path));
  try {
    std::string bytes = files.read(path, site_.options().limits);
    file.is_secret = file.is_secret || files.is_secret(path);
    return bytes;
  } catch (const IoError& error) {
    throw BackendError(error.message(), error.position(), {Explained::never});
  }
}

std::shared_ptr<const ParsedFile> WatchedFiles::parsed(const std::string& parser, const std::string& path,
                                                       const Parse& parse) {
  std::shared_ptr<const ParsedFile> file = site_.parsed_file(parser + '\0' + path, [&] {
    ParsedFile fresh;
    const std::string bytes = read_into(fresh, path);
    const bool is_hocon = parser.starts_with("hocon_data");
    if (is_hocon || is_yaml_parser(parser) || (parser.starts_with("json_data") && path.ends_with(".json")))
      site_.compare_runtimes_on(path, bytes, is_hocon);
    try {
      parse(bytes, fresh);
    } catch (const Error& error) {
      // A failure without a line, such as that of a program which decrypts the file, may not happen again.
      if (error.line() == 0 && error.kind() != ErrorKind::limit && !fresh.is_secret) throw;
      fresh.fault = error;
    }
    mark_secrets(fresh, bytes);
    return fresh;
  });
  watch(file->watches);
  if (file->fault) file->fault->raise();
  return file;
}

std::string WatchedFiles::key_file(const std::string& path) {
  const std::shared_ptr<const ParsedFile> file = site_.parsed_file('\0' + path, [&] {
    ParsedFile fresh;
    fresh.data = read_from(site_.key_files(), fresh, path);
    return fresh;
  });
  watch(file->watches);
  return file->data.as_string();
}

bool WatchedFiles::has_changed() const {
  const auto is_outdated = [](const auto& entry) { return !entry.second->is_current(); };
  return std::ranges::any_of(watches_, is_outdated) || std::ranges::any_of(data_watches_, is_outdated);
}

void WatchedFiles::forget() {
  watches_.clear();
  data_watches_.clear();
}

// The oldest watch of a path stays: whatever was built since is current only if that one is.
void WatchedFiles::watch(const Watches& watches) {
  for (const auto& watch : watches) {
    const bool is_moved = &watch->files() == &site_.data_files() && &watch->files() != &site_.files();
    (is_moved ? data_watches_ : watches_).try_emplace(watch->path(), watch);
  }
}

}  // namespace hierax::lookup
