// Ruby's Dir.glob, which Hiera's `glob` and `globs` use.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "support/file_system/file_system.h"

namespace hierax::ruby {

/// What Ruby 3.3's `Dir.glob(pattern)` returns, in its order, folders included.
///
/// `consulted` gains each folder listed and each path tested: while none of them changes, neither does the answer.
/// Throws LimitError when the braces stand for more than `limits.glob_patterns` patterns.
std::vector<std::string> glob(const FileSystem& files, std::string_view pattern, const Limits& limits = {},
                              std::vector<std::string>* consulted = nullptr);

/// The same on JRuby 9.4. It expands all braces first and sorts each pattern's matches as whole paths, so `web.yaml`
/// comes before `web/tls.yaml`. Its `?` and `[...]` match one byte, not one character. `start` goes before the pattern
/// and is no part of it: it is empty, or a folder and a slash.
std::vector<std::string> jruby_glob(const FileSystem& files, const std::string& start, std::string_view pattern,
                                    const Limits& limits = {}, std::vector<std::string>* consulted = nullptr);

/// The path as a pattern that matches only itself.
std::string escape_glob(std::string_view path);

}  // namespace hierax::ruby
