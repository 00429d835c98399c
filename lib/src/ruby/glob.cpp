#include "ruby/glob.h"

#include <algorithm>
#include <optional>

#include "hierax/error.h"
#include "ruby/glob_pattern.h"
#include "support/cursor.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::ruby {
namespace {

using SegmentKind = GlobSegment::Kind;

/// The segments that the next name may match. `**` makes several possible at once, and following them together
/// visits each path only once.
using Frontier = std::vector<const GlobSegment*>;

/// Past `**`, which may stand for no folder.
const GlobSegment* first_named(const GlobSegment* segment) {
  return segment->kind == SegmentKind::any_folders ? segment + 1 : segment;
}

void add_once(Frontier& frontier, const GlobSegment* segment) {
  if (std::ranges::find(frontier, segment) == frontier.end()) frontier.push_back(segment);
}

bool expects(const Frontier& frontier, SegmentKind kind) {
  return std::ranges::any_of(frontier,
                             [&](const GlobSegment* at) { return at->kind == kind || first_named(at)->kind == kind; });
}

std::string pattern_from(const GlobSegment* segment) {
  std::vector<std::string> parts;
  for (; segment->kind != SegmentKind::end; ++segment) {
    parts.push_back(segment->text);
    if (segment->kind == SegmentKind::end_at_folder) break;
  }
  return join(parts, "/");
}

std::string without_escapes(std::string_view text) {
  std::string name;
  for (Cursor cursor(text); !cursor.at_end(); name += cursor.take_bytes(1)) cursor.take('\\');
  return name;
}

class GlobWalk {
 public:
  GlobWalk(const FileSystem& files, const Limits& limits, std::vector<std::string>* consulted)
      : files_(files), limits_(limits), consulted_(consulted) {}

  std::vector<std::string> find(std::string_view pattern) && {
    // Expanding all braces at once would give the wrong order after `**`, but it does enforce the limit.
    const std::vector<std::string> expanded = expand_braces(pattern, limits_);
    if (pattern.starts_with('{')) {
      for (const std::string& alternative : expanded) start(alternative);
    } else {
      start(pattern);
    }
    return std::move(found_);
  }

 private:
  struct Place {
    std::string path;
    std::optional<FolderEntry::Kind> listed_as;
    bool is_start = false;       // the path is "" or "/", and takes no slash before a name
    bool below_listing = false;  // Ruby offers "." only in the first folder that it lists

    std::string child(std::string_view name) const {
      return std::string(path).append(is_start ? "" : "/").append(name);
    }
  };

  void start(std::string_view pattern) {
    const std::size_t root_size = pattern.starts_with('/') ? 1 : 0;
    follow({.path = std::string(pattern.substr(0, root_size)), .is_start = true}, pattern.substr(root_size));
  }

  void follow(const Place& place, std::string_view pattern) {
    const std::vector<GlobSegment> segments = split_glob(pattern);
    visit(place, {segments.data()});
  }

  void visit(const Place& place, const Frontier& frontier) {
    check_stack_room();
    const bool recursive = expects(frontier, SegmentKind::any_folders);
    // Under `**`, braces without a slash only filter the listing, so matches come sorted and once each. Elsewhere
    // they give a pass for each alternative (scenarios/glob/brace-order).
    if (std::ranges::any_of(frontier, [&](const GlobSegment* at) {
          const GlobSegment& named = *first_named(at);
          return named.kind == SegmentKind::braces && (!recursive || named.text.find('/') != std::string::npos);
        })) {
      for (const std::string& pattern : expand_braces(pattern_from(frontier.front()), limits_)) follow(place, pattern);
      return;
    }
    if (!place.path.empty()) report(place, frontier);
    if (place.listed_as == FolderEntry::Kind::file) return;
    if (recursive || expects(frontier, SegmentKind::wildcard)) {
      visit_listed(place, frontier, recursive);
    } else {
      visit_named(place, frontier);
    }
  }

  void report(const Place& place, const Frontier& frontier) {
    if (expects(frontier, SegmentKind::end) && (place.listed_as || is_there(place.path))) {
      found_.push_back(place.path);
    }
    if (expects(frontier, SegmentKind::end_at_folder)) {
      consult(place.path);
      if (files_.is_folder(place.path)) found_.push_back(place.child(""));
    }
  }

  void visit_listed(const Place& place, const Frontier& frontier, bool recursive) {
    const std::string folder = place.path.empty() ? "." : place.path;
    consult(folder);
    std::vector<std::vector<std::string>> patterns;
    for (const GlobSegment* at : frontier) patterns.push_back(name_patterns(*first_named(at)));

    std::vector<FolderEntry> entries = files_.list(folder);
    if (!recursive && !place.below_listing && (!entries.empty() || files_.is_folder(folder))) {
      entries.insert(std::ranges::lower_bound(entries, ".", {}, &FolderEntry::name), {".", FolderEntry::Kind::folder});
    }
    for (const auto& [name, kind] : entries) {
      const Place child{.path = place.child(name), .listed_as = kind, .below_listing = true};
      Frontier next;
      for (std::size_t index = 0; index < frontier.size(); ++index) {
        const GlobSegment* at = frontier[index];
        if (at->kind == SegmentKind::any_folders && kind == FolderEntry::Kind::folder && !name.starts_with('.'))
          add_once(next, at);
        const auto matches = [&wanted = name](const std::string& pattern) { return matches_name(pattern, wanted); };
        if (std::ranges::any_of(patterns[index], matches)) add_once(next, first_named(at) + 1);
      }
      if (!next.empty()) visit(child, next);
    }
  }

  std::vector<std::string> name_patterns(const GlobSegment& segment) const {
    if (segment.kind == SegmentKind::braces) return expand_braces(segment.text, limits_);
    return {segment.text};  // an end's text is empty, which matches no name
  }

  void visit_named(const Place& place, Frontier frontier) {
    std::erase_if(frontier, [](const GlobSegment* at) { return at->kind != SegmentKind::literal; });
    while (!frontier.empty()) {
      const std::string name = without_escapes(frontier.front()->text);
      Frontier next;
      std::erase_if(frontier, [&](const GlobSegment* at) {
        const bool same = without_escapes(at->text) == name;
        if (same) next.push_back(at + 1);
        return same;
      });
      visit({.path = place.child(name), .below_listing = place.below_listing}, next);
    }
  }

  /// A link to nothing is there too.
  bool is_there(const std::string& path) {
    consult(path);
    return files_.exists(path) || files_.link_target(path);
  }

  void consult(const std::string& path) {
    if (consulted_ != nullptr) consulted_->push_back(path);
  }

  const FileSystem& files_;
  const Limits& limits_;
  std::vector<std::string>* consulted_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> glob(const FileSystem& files, std::string_view pattern, const Limits& limits,
                              std::vector<std::string>* consulted) {
  if (pattern.find('\0') != std::string_view::npos) throw LookupError("a glob holds a NUL byte");
  return GlobWalk(files, limits, consulted).find(pattern);
}

std::string escape_glob(std::string_view path) {
  std::string escaped;
  for (const char character : path) {
    if (std::string_view("*?[]{}\\").find(character) != std::string_view::npos) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

}  // namespace hierax::ruby
