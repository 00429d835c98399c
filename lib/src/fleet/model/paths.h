#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hierax::fleet {

/// `path` made absolute from `folder`, without `.`, `..` or a final slash. Links are not followed.
std::string path_from(const std::string& folder, std::string_view path);

/// Absolute, with links resolved in the part that exists.
std::string real_path(const std::string& path);

std::string folder_of(const std::string& path);
std::string extension_of(const std::string& path);
bool is_folder(const std::string& path);
bool is_present(const std::string& path);

/// What follows `folder` in `path`, "." for the folder itself, or nothing if it lies elsewhere. Both are absolute.
std::optional<std::string> path_under(const std::string& folder, const std::string& path);

/// How a report names a file: from `root`, with `..` if need be, unless the two have no folder in common.
std::string relative_name(const std::string& root, const std::string& path);

}  // namespace hierax::fleet
