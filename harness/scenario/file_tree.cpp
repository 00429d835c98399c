#include "scenario/file_tree.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <filesystem>

#include "hierax/error.h"
#include "support/file_system/file_system.h"
#include "support/os/descriptor.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view default_config = R"(version: 5
hierarchy:
  - {name: node, path: "nodes/%{trusted.certname}.yaml"}
  - {name: os, path: "os/%{facts.os.family}.yaml"}
  - {name: common, path: common.yaml}
)";

constexpr std::string_view default_facts = R"(hostname: web01
domain: example.com
fqdn: web01.example.com
clientcert: web01.example.com
os: {family: Debian, name: Debian, release: {major: "12"}}
)";

class TreeReader {
 public:
  TreeReader(const std::string& folder, const std::vector<std::string>& skipped)
      : folder_(fs::canonical(folder)), skipped_(skipped) {}

  void add(const std::string& name) {
    const fs::path path = folder_ / name;
    if (path.filename() == ".git" || std::ranges::count(skipped_, path.string()) != 0) return;
    if (fs::is_symlink(path) && (!fs::exists(path) || disk_files()->is_inside(path, folder_))) {
      const fs::path target = fs::read_symlink(path);
      const bool must_move = target.is_absolute() && fs::exists(path);
      tree[name] = {TreeEntry::Kind::link, must_move ? fs::relative(path, path.parent_path()) : target};
    } else if (fs::is_directory(path)) {
      // Git keeps no empty folder, so only what is in a folder may count towards the digest.
      add_children(name + '/');
    } else {
      tree[name] = {TreeEntry::Kind::file, os::read_file(path)};
    }
  }

  void add_children(const std::string& prefix) {
    for (const fs::directory_entry& child : fs::directory_iterator(folder_ / prefix)) {
      add(prefix + child.path().filename().string());
    }
  }

  FileTree tree;

 private:
  fs::path folder_;
  const std::vector<std::string>& skipped_;
};

bool create_entry(const TreeEntry& entry, const std::string& path, const std::string& root) {
  if (entry.kind == TreeEntry::Kind::folder) return ::mkdir(path.c_str(), 0777) == 0 || errno == EEXIST;
  const std::string content = replace_all(entry.content, root_token, root);
  if (entry.kind == TreeEntry::Kind::link) return ::symlink(content.c_str(), path.c_str()) == 0;
  const os::Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.is_open()) os::write_all(file.get(), content, path);
  return file.is_open();
}

// A path is also taken when its top folder is a file or a link.
bool is_taken(const FileTree& tree, const std::string& path) {
  const auto parent = tree.find(path.substr(0, path.find('/')));
  return has_path(tree, path) || (parent != tree.end() && parent->second.kind != TreeEntry::Kind::folder);
}

}  // namespace

bool is_tree_path(std::string_view path) {
  return path.find('\0') == std::string_view::npos && std::ranges::none_of(split(path, '/'), [](const auto& part) {
           return part.empty() || part == "." || part == "..";
         });
}

bool has_path(const FileTree& tree, const std::string& path) {
  const auto below = tree.lower_bound(path + '/');
  return path.empty() || tree.contains(path) || (below != tree.end() && below->first.starts_with(path + '/'));
}

LinkEnd follow_links(const FileTree& tree, const std::string& path) {
  int links_left = 40;  // as in Linux
  LinkEnd end;
  std::vector<std::string> reached;
  std::deque<std::string> ahead;
  std::ranges::move(split(path, '/'), std::back_inserter(ahead));
  while (!ahead.empty()) {
    const std::string part = std::move(ahead.front());
    ahead.pop_front();
    if (part.empty() || part == ".") continue;
    if (part == "..") {
      if (reached.empty()) return end;
      reached.pop_back();
      continue;
    }
    reached.push_back(part);
    const auto entry = tree.find(join(reached, "/"));
    if (entry == tree.end() || entry->second.kind != TreeEntry::Kind::link) continue;
    const std::string& target = entry->second.content;
    end.targets += target + '\n';
    if (target.starts_with('/') || --links_left < 0) return end;
    const bool from_root = target.starts_with(root_token);
    reached.resize(from_root ? 0 : reached.size() - 1);
    const std::vector<std::string> parts = split(target.substr(from_root ? root_token.size() : 0), '/');
    ahead.insert(ahead.begin(), parts.begin(), parts.end());
  }
  end.path = join(reached, "/");
  return end;
}

FileTree read_tree(const std::string& folder, const std::vector<std::string>& only,
                   const std::vector<std::string>& skipped) {
  try {
    TreeReader reader(folder, skipped);
    if (only.empty()) reader.add_children("");
    for (const std::string& name : only) reader.add(name);
    return std::move(reader.tree);
  } catch (const fs::filesystem_error& error) {
    throw IoError(fmt::format("cannot read '{}': {}", error.path1().string(), error.code().message()));
  }
}

void write_tree(const FileTree& tree, const std::string& root) {
  std::string last_parent;
  for (const auto& [name, entry] : tree) {
    const std::string path = fmt::format("{}/{}", root, name);
    std::error_code ignored;
    if (std::string parent = path.substr(0, path.rfind('/')); parent != last_parent) {
      fs::create_directories(parent, ignored);
      last_parent = std::move(parent);
    }
    if (!create_entry(entry, path, root))
      throw IoError(fmt::format("cannot make '{}': {}", path, std::strerror(errno)));
  }
}

void add_default_files(FileTree& tree) {
  const FileTree defaults{{"hiera.yaml", {TreeEntry::Kind::file, std::string(default_config)}},
                          {"facts.yaml", {TreeEntry::Kind::file, std::string(default_facts)}},
                          {"environments/production", {TreeEntry::Kind::folder, ""}}};
  for (const auto& [path, entry] : defaults) {
    if (!is_taken(tree, path)) tree[path] = entry;
  }
}

}  // namespace hierax::harness
