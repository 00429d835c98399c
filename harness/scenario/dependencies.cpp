#include "scenario/dependencies.h"

#include <fnmatch.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "scenario/digest.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::string path_in(const std::string& folder, std::string_view name) {
  return folder.empty() ? std::string(name) : fmt::format("{}/{}", folder, name);
}

std::set<std::string> names_in_folder(const FileTree& tree, const std::string& folder) {
  const std::string prefix = path_in(folder, "");
  std::set<std::string> names;
  for (auto entry = tree.lower_bound(prefix); entry != tree.end() && entry->first.starts_with(prefix); ++entry) {
    names.insert(entry->first.substr(prefix.size(), entry->first.find('/', prefix.size()) - prefix.size()));
  }
  return names;
}

/// Finds every path that Ruby's Dir.glob would, and perhaps a few more. A match too many only costs a needless
/// recording, so it treats hidden files like others, and `?` and `[...]` like `*`.
class GlobMatcher {
 public:
  explicit GlobMatcher(const FileTree& tree) : tree_(tree) {}

  void add(const std::string& pattern) {
    std::vector<std::size_t> separators;  // the first brace, its commas and its closing brace
    std::size_t depth = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      const char mark = pattern[at];
      if (mark == '\\') ++at;
      if (mark == '{') ++depth;
      if (depth == 1 && (mark == '{' || mark == ',' || mark == '}')) separators.push_back(at);
      if (mark == '}' && depth > 1) {
        --depth;
      } else if (mark == '}' && depth == 1) {
        add_alternatives(pattern, separators);
        return;
      }
    }
    walk("", split(pattern, '/'));
  }

  std::set<std::string> matches;

 private:
  void add_alternatives(const std::string& pattern, const std::vector<std::size_t>& separators) {
    for (std::size_t index = 1; index < separators.size(); ++index) {
      const std::size_t start = separators[index - 1] + 1;
      add(pattern.substr(0, separators.front()) + pattern.substr(start, separators[index] - start) +
          pattern.substr(separators.back() + 1));
    }
  }

  static std::string widened(const std::string& part) {
    std::string pattern;
    for (std::size_t at = 0; at < part.size(); ++at) {
      if (part[at] == '\\') {
        pattern += part.substr(at++, 2);
      } else if (part[at] == '[') {
        pattern += '*';
        at = part.rfind(']') == std::string::npos ? at : std::max(at, part.rfind(']'));
      } else {
        pattern += part[at] == '?' ? '*' : part[at];
      }
    }
    return pattern;
  }

  void walk(const std::string& path, std::span<const std::string> parts) {
    const std::optional<std::string> real = follow_links(tree_, path).path;
    if (parts.empty()) {
      matches.insert(path);
    } else if (!real) {
      return;
    } else if (parts.front().empty() || parts.front() == "." || parts.front() == "..") {
      walk(parts.front() == ".." ? path_in(path, "..") : path, parts.subspan(1));
    } else if (parts.front() == "**" && parts.size() > 1) {
      walk(path, parts.subspan(1));
      for (const std::string& name : names_in_folder(tree_, *real)) {
        // As in Ruby, `**` goes on through no link, though the rest of the pattern may start from one.
        const bool is_link = follow_links(tree_, path_in(*real, name)).path != path_in(*real, name);
        walk(path_in(path, name), is_link ? parts.subspan(1) : parts);
      }
    } else {
      const std::string pattern = widened(parts.front());
      for (const std::string& name : names_in_folder(tree_, *real)) {
        if (::fnmatch(pattern.c_str(), name.c_str(), 0) == 0) walk(path_in(path, name), parts.subspan(1));
      }
    }
  }

  const FileTree& tree_;
};

// Adds all about the path to `whole`, and returns its short form.
std::string inspect_path(const FileTree& tree, const std::string& path, Digest& whole) {
  constexpr std::size_t short_size = 8;
  const LinkEnd end = follow_links(tree, path);
  const auto entry = end.path ? tree.find(*end.path) : tree.end();
  const bool is_file = entry != tree.end() && entry->second.kind == TreeEntry::Kind::file;
  const std::string state = is_file                                 ? Digest().add(entry->second.content).hex()
                            : end.path && has_path(tree, *end.path) ? "folder"
                                                                    : absent_path;
  whole.add(path).add(end.targets).add(state);
  return state.substr(0, short_size);
}

}  // namespace

Inspection inspect(const FileTree& tree, const Dependencies& wanted,
                   const std::function<bool(const std::string&)>& is_ignored) {
  Dependencies found;
  Digest whole;
  for (const auto& [path, state] : wanted.paths) {
    if (!is_ignored(path)) found.paths[path] = inspect_path(tree, path, whole);
  }
  for (const auto& [pattern, earlier] : wanted.globs) {
    GlobMatcher matcher(tree);
    matcher.add(pattern);
    std::erase_if(matcher.matches, is_ignored);
    found.globs[pattern].assign(matcher.matches.begin(), matcher.matches.end());
    whole.add(pattern).add(std::to_string(matcher.matches.size()));
    for (const std::string& match : matcher.matches) whole.add(match);
  }
  return {std::move(found), whole.hex()};
}

std::vector<std::string> describe_changes(const Dependencies& before, const Dependencies& after) {
  std::map<std::string, std::string_view> changes;
  for (const auto& [path, state] : after.paths) {
    const std::string& earlier = before.paths.at(path);
    if (state == earlier) continue;
    changes[path] = earlier == absent_path ? "is new" : state == absent_path ? "is gone" : "has changed";
  }
  for (const auto& [pattern, matches] : after.globs) {
    const std::vector<std::string>& earlier = before.globs.at(pattern);
    for (const std::string& path : matches) {
      if (!std::ranges::binary_search(earlier, path)) changes[path] = "is new";
    }
    for (const std::string& path : earlier) {
      if (!std::ranges::binary_search(matches, path)) changes[path] = "is gone";
    }
  }
  std::vector<std::string> sentences;
  sentences.reserve(changes.size());
  for (const auto& [path, change] : changes) sentences.push_back(fmt::format("{} {}", path, change));
  return sentences;
}

}  // namespace hierax::harness
