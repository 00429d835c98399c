// Inputs of the size of a large installation: a control repository in git, and an export of PuppetDB.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::benchmarks::large {

inline constexpr std::size_t site_nodes = 684;
inline constexpr std::size_t exported_nodes = 10'000;

/// The site's only fault: this key in common.yaml is a misspelt parameter.
inline constexpr std::string_view misspelt_key = "m0::ensrue";

/// A commit that changes one line, from "old" to "new".
struct Commit {
  std::string range;
  std::string key;
  /// The nodes whose answer changes, in order of name.
  std::vector<std::string> nodes;
};

Commit commit_to_role();
Commit commit_to_common();

std::string node_name(std::size_t node);

/// Makes a git repository of 10,850 files in `root`, which must be empty or absent. It has 3,401 manifests in 301
/// modules, 50 of them with data. site.pp sets the hierarchy's variables and includes a role of 80 classes.
void write_site(const std::string& root);

/// Writes about 75 kB of facts for each node, a node at a time. The fact `serial` is the node's number.
void write_export(const std::string& path);

}  // namespace hierax::benchmarks::large
