// The syntax of Ruby's glob patterns: braces, segments and wildcards.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"

namespace hierax::ruby {

/// The patterns that braces stand for, in the order written. None if a brace is not closed.
/// Throws LimitError past `limits.glob_patterns`.
std::vector<std::string> expand_braces(std::string_view pattern, const Limits& limits);

/// Whether a file name matches a pattern of `*`, `?`, `[set]` and backslash escapes. Only a dot matches a leading dot.
bool matches_name(std::string_view pattern, std::string_view name);

/// The part of a glob between two slashes.
struct GlobSegment {
  enum class Kind {
    literal,
    wildcard,
    braces,       ///< may hold wildcards and slashes too
    any_folders,  ///< `**/`
    end,
    end_at_folder,  ///< after a final slash
  };

  Kind kind;
  std::string text;
};

/// The last segment is `end` or `end_at_folder`, and `any_folders` never comes twice in a row.
std::vector<GlobSegment> split_glob(std::string_view pattern);

}  // namespace hierax::ruby
