// Paths as text. Nothing here looks at a file, so links are never followed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hierax {

/// `path` made absolute from `folder`, without ".", ".." and repeated or final slashes. An absolute `path` wins.
std::string path_from(std::string_view folder, std::string_view path = {});

/// The folder that holds a file. "/" holds itself, and a bare name has "".
std::string folder_of(std::string_view path);

/// The last name of a path.
std::string_view name_of(std::string_view path);

/// Such as ".yaml", or "".
std::string extension_of(std::string_view path);

/// The rest of `path` after `folder`, from the slash on: "" for the folder itself, and nothing for a path elsewhere.
std::optional<std::string_view> path_below(std::string_view path, std::string_view folder);

/// How a report names a file: from `root`, with ".." if need be, unless the two have no folder in common.
std::string relative_name(const std::string& root, const std::string& path);

}  // namespace hierax
