// Which files differ between the two sides of a diff, and which definitions in them.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet_diff.h"

namespace hierax::fleet {

/// How a diff names a file of one side: from the root if it is in the side's repository, so that the two sides'
/// copies have one name, and otherwise by its absolute path.
std::string name_in_diff(const Fleet& side, const std::string& path);

/// The reverse of name_in_diff.
std::string path_on(const Fleet& side, const std::string& name);

/// Whether a file is of a kind that holds Hiera data, going by its name.
bool looks_like_data(std::string_view name);

/// Threads may share one. Each file is compared once.
class ChangedFiles {
 public:
  /// They have no reason yet, and their values still hold any secrets. One without a key stands for the whole file,
  /// and its reason says why the file cannot be read.
  using Definitions = std::vector<ChangedDefinition>;

  ChangedFiles(const Fleet& before, const Fleet& after);

  /// The files that were added, removed or edited, sorted. Only those that are wanted are compared.
  std::vector<std::string> names(const std::function<bool(const std::string& name)>& is_wanted) const;
  /// Whether anything has changed that says how data is looked up: a hiera.yaml, a manifest or the settings.
  bool has_new_set_up() const { return has_new_set_up_; }
  /// Whether a node that reads only unchanged files on the new side has read the same ones on the old. That holds if
  /// the set-up is the same, and no data file was removed.
  bool keeps_unchanged_nodes() const { return keeps_unchanged_nodes_; }

  bool differs(const std::string& name) const;
  /// The changed definitions of a file. Each source is what a backend made of the file on that side. Without one, the
  /// file is read as YAML or JSON.
  const Definitions& definitions(const std::string& name, const DataSource* before = nullptr,
                                 const DataSource* after = nullptr) const;

 private:
  bool compare(const std::string& name) const;
  bool is_changed_link(const std::string& name) const;
  Definitions find_definitions(const std::string& name, const DataSource* before, const DataSource* after) const;

  const Fleet& before_;
  const Fleet& after_;
  std::vector<std::string> all_names_;
  bool has_new_set_up_ = false;
  bool keeps_unchanged_nodes_ = false;
  mutable std::mutex mutex_;
  mutable std::map<std::string, bool> differing_;
  mutable std::map<std::string, Definitions> definitions_;
};

}  // namespace hierax::fleet
