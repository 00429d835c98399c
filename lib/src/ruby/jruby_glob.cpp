// Dir.glob on JRuby, which takes a pattern one segment at a time and sorts the matches afterwards.
#include <algorithm>
#include <iterator>
#include <optional>

#include "hierax/error.h"
#include "ruby/glob.h"
#include "ruby/glob_pattern.h"
#include "support/cursor.h"
#include "support/stack.h"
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

// Without `only`, every backslash escapes.
std::string unescaped_name(std::string_view text, std::string_view only = {}) {
  std::string name;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && (only.empty() || is_one_of(text[at + 1], only)))
      ++at;
    else if (text[at] == '\\' && only.empty())
      break;
    name += text[at];
  }
  return name;
}

std::string with_character_for_each_byte(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

class SegmentWalk {
 public:
  SegmentWalk(const FileSystem& files, std::vector<std::string>* consulted) : files_(files), consulted_(consulted) {}

  std::vector<std::string> find(std::string_view pattern) && {
    follow("", pattern, false);
    std::ranges::sort(found_);
    return std::move(found_);
  }

 private:
  // `folder` is empty or ends with a slash.
  void follow(std::string folder, std::string_view rest, bool below_listing) {
    check_stack_room();
    if (!has_wildcard(rest)) {
      std::string path = folder + unescaped_name(rest);
      if (files_.exists(consult(path))) found_.push_back(std::move(path));
      return;
    }
    while (true) {
      const std::size_t slash = rest.find('/');
      const std::string_view segment = rest.substr(0, slash);
      const std::optional<std::string_view> after =
          slash == std::string_view::npos ? std::nullopt : std::optional(rest.substr(slash + 1));
      if ((has_wildcard(segment) && match(folder, segment, after, below_listing)) || !after) return;
      // JRuby leaves the backslashes in a folder's name. Those that escape_glob gave the datadir are our own.
      folder += (below_listing ? std::string(segment) : unescaped_name(segment, "*?[]{}\\")) + '/';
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
      } else if (files_.is_folder(consult(folder + name))) {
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
  std::vector<std::string>* consulted_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> jruby_glob(const FileSystem& files, std::string_view pattern, const Limits& limits,
                                    std::vector<std::string>* consulted) {
  if (pattern.find('\0') != std::string_view::npos) throw LookupError("a glob holds a NUL byte");
  std::vector<std::string> found;
  for (const std::string& alternative : expand_braces(pattern, limits)) {
    std::ranges::move(SegmentWalk(files, consulted).find(alternative), std::back_inserter(found));
  }
  return found;
}

}  // namespace hierax::ruby
