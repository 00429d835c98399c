// Dir.glob on JRuby, which takes a pattern one segment at a time and sorts the matches afterwards.
#include <algorithm>
#include <climits>
#include <iterator>
#include <optional>

#include "hierax/error.h"
#include "ruby/glob.h"
#include "ruby/glob_pattern.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/paths.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

// A bracket that nothing closes is an ordinary character.
bool has_wildcard(std::string_view pattern) {
  bool in_set = false;
  for (std::size_t at = 0; at < pattern.size(); at += pattern[at] == '\\' ? 2 : 1) {
    if (is_one_of(pattern[at], "*?") || (in_set && pattern[at] == ']')) return true;
    in_set = in_set || pattern[at] == '[';
  }
  return false;
}

// A backslash alone makes JRuby compare the segment with each name in the folder.
bool is_pattern(std::string_view text) {
  return has_wildcard(text) || text.find('\\') != std::string_view::npos;
}

bool is_escaped(std::string_view pattern, std::size_t at) {
  return at > 0 && pattern[at - 1] == '\\' && (at == 1 || pattern[at - 2] != '\\');
}

/// JRuby expands one pair of braces after another, and stops for good at one that is escaped or not closed.
class BracePeeler {
 public:
  explicit BracePeeler(const Limits& limits) : limits_(limits) {}

  std::vector<std::string> expand(std::string_view pattern) && {
    peel(std::string(pattern), 0);
    return std::move(patterns_);
  }

 private:
  void peel(const std::string& pattern, std::size_t start) {
    check_stack_room();
    bytes_ += pattern.size();
    if (patterns_.size() >= limits_.glob_patterns || bytes_ / PATH_MAX > limits_.glob_patterns) {
      throw limit_error("the braces of a glob stand for too many patterns", limits_, &Limits::glob_patterns);
    }
    const std::size_t open = std::min(pattern.find('{', start), pattern.size());
    std::vector<std::size_t> bounds{open};
    int depth = 1;
    for (std::size_t at = open + 1; at < pattern.size() && depth > 0; ++at) {
      depth += pattern[at] == '{' ? 1 : pattern[at] == '}' ? -1 : 0;
      if (depth == 0 || (depth == 1 && pattern[at] == ',' && pattern[at - 1] != '\\')) bounds.push_back(at);
    }
    if (depth > 0 || is_escaped(pattern, open) || is_escaped(pattern, bounds.back())) {
      patterns_.push_back(replace_all(replace_all(pattern, "\\{", "{"), "\\}", "}"));
      return;
    }
    for (std::size_t index = 1; index < bounds.size(); ++index) {
      const std::size_t first = bounds[index - 1] + 1;
      peel(pattern.substr(0, open) + pattern.substr(first, bounds[index] - first) + pattern.substr(bounds.back() + 1),
           open);
    }
  }

  const Limits& limits_;
  std::vector<std::string> patterns_;
  std::uint64_t bytes_ = 0;
};

std::string with_character_for_each_byte(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

class SegmentWalk {
 public:
  SegmentWalk(const FileSystem& files, std::string start, std::vector<std::string>* consulted)
      : files_(files), start_(std::move(start)), consulted_(consulted) {}

  std::vector<std::string> find(std::string_view pattern) && {
    follow(start_, pattern, false);
    std::ranges::sort(found_);
    // JRuby follows a link before ".." while it lists, but not when it opens a match (runtime/glob-through-a-link).
    for (std::string& path : found_) {
      if (!path.starts_with('/') || path.find("/../") == std::string::npos) continue;
      if (std::string opened = path_from("/", path); files_.real_path(opened) != files_.real_path(path))
        path = std::move(opened);
    }
    return std::move(found_);
  }

 private:
  // `folder` is empty or ends with a slash.
  void follow(std::string folder, std::string_view rest, bool below_listing) {
    check_stack_room();
    if (!is_pattern(rest)) {
      std::string path = folder + std::string(rest);
      if (files_.exists(consult(path))) found_.push_back(std::move(path));
      return;
    }
    while (true) {
      const std::size_t slash = rest.find('/');
      const std::string_view segment = rest.substr(0, slash);
      const std::optional<std::string_view> after =
          slash == std::string_view::npos ? std::nullopt : std::optional(rest.substr(slash + 1));
      if ((is_pattern(segment) && match(folder, segment, after, below_listing)) || !after) return;
      folder.append(segment) += '/';
      rest = *after;
    }
  }

  // Returns false if the segment should still be tried as a folder's literal name.
  bool match(const std::string& folder, std::string_view segment, std::optional<std::string_view> after,
             bool below_listing) {
    const std::string listed = folder.empty() ? "." : folder.substr(0, std::max<std::size_t>(folder.size() - 1, 1));
    if (!files_.is_folder(consult(listed))) return true;
    std::vector<FolderEntry> entries = files_.list(listed);
    if (segment == "**" && after) {
      while (after->starts_with("**/")) after->remove_prefix(3);
      follow(folder, *after, below_listing);
      for (const auto& [name, kind] : entries) {
        if (kind == FolderEntry::Kind::folder && !name.starts_with('.'))
          match(folder + name + '/', segment, after, true);
      }
      return true;
    }
    if (!below_listing) entries.push_back({".", FolderEntry::Kind::folder});
    const std::string pattern = with_character_for_each_byte(segment);
    bool has_matched = false;
    for (const auto& [name, kind] : entries) {
      if (!matches_name(pattern, with_character_for_each_byte(name))) continue;
      has_matched = true;
      if (!after) {
        found_.push_back(folder + name);
      } else if (is_ascii(std::string_view(folder + name).substr(start_.size())) &&
                 files_.is_folder(consult(folder + name))) {
        // JRuby takes the path's bytes for Latin-1 here, so it misses a folder with an accent (runtime/globs).
        follow(folder + name + '/', *after, true);
      }
    }
    return has_matched;
  }

  std::string consult(std::string path) {
    if (consulted_ != nullptr) consulted_->push_back(path);
    return path;
  }

  const FileSystem& files_;
  std::string start_;
  std::vector<std::string>* consulted_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> jruby_glob(const FileSystem& files, const std::string& start, std::string_view pattern,
                                    const Limits& limits, std::vector<std::string>* consulted) {
  if (pattern.find('\0') != std::string_view::npos) throw LookupError("a glob holds a NUL byte");
  std::vector<std::string> found;
  for (const std::string& alternative : BracePeeler(limits).expand(pattern)) {
    std::ranges::move(SegmentWalk(files, start, consulted).find(alternative), std::back_inserter(found));
  }
  return found;
}

}  // namespace hierax::ruby
