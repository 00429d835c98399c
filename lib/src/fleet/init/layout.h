// The files and folders of a checkout, and what their names say about them.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// Paths are absolute. Hidden folders and what lies behind links are left out.
class Layout {
 public:
  Layout(std::string root, Files files);

  const std::string& root() const { return root_; }
  const Files& files() const { return files_; }
  /// Sorted.
  std::span<const std::string> files_under(const std::string& folder) const;
  /// Those below the root that hold a file at some depth, apart from modules and what is in them.
  const std::set<std::string>& folders() const { return folders_; }

  bool has(const std::string& folder, std::string_view name) const;
  /// Whether the folder looks like a control repository or one of a server's environments.
  bool is_environment(const std::string& folder) const;
  bool is_module(const std::string& folder) const;
  /// Whether the path lies in a folder such as spec/, vagrant/ or examples/.
  bool is_for_tests(const std::string& path) const;

 private:
  bool is_in_module(const std::string& folder) const;

  std::string root_;
  Files files_;
  std::vector<std::string> paths_;
  std::set<std::string> folders_;
};

}  // namespace hierax::fleet
