// unreached-file: a data file that no node reads. That is a fault only if no node ever could, or if its name is a slip
// away from one that a node asks for. Any other may be that of a host which is not built yet.

#include <algorithm>
#include <unordered_map>

#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/fleet_rules/other_hierarchies.h"
#include "fleet/check/inventory/datadirs.h"
#include "fleet/model/nodes/stand_ins.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

std::string without_data_extension(const std::string& path) {
  return has_data_extension(path) ? path.substr(0, path.size() - extension_of(path).size()) : path;
}

class ReachJudge {
 public:
  explicit ReachJudge(const Inventory& inventory) : inventory_(inventory), plan_levels_(plan_levels(inventory)) {
    for (const std::string& path : inventory.absent_files) {
      std::string& asked = asked_for_[ascii_lower(without_data_extension(path))];
      if (asked.empty() || path > asked) asked = path;  // so that ".yaml" wins over ".eyaml"
    }
    for (const Level& level : inventory.levels) levels_by_module_[level.module].push_back(&level);
  }

  /// Without its rule and position.
  std::optional<Draft> judge(const UnreadFile& file) const {
    const auto names_file = [&](const Level& level) { return level_could_name(level, file.path); };
    if (std::ranges::any_of(plan_levels_, names_file)) return std::nullopt;
    const std::vector<const Level*>& levels = levels_by_module_.at(file.module);
    const bool is_reachable = std::ranges::any_of(levels, [&](const Level* level) { return names_file(*level); });
    const auto may_read_unseen = [&](const Level* level) { return level->may_hide_data() && names_file(*level); };
    const bool may_be_read = is_reachable && std::ranges::any_of(levels, may_read_unseen);

    if (const std::string meant = may_be_read ? "" : name_meant(file, levels, is_reachable); !meant.empty()) {
      return Draft{.subject = "misnamed",
                   .message = "no node's hierarchy leads to this file, but its name is nearly right",
                   .fix = fmt::format("rename it to {}", relative_name(inventory_.fleet.root(), meant))};
    }
    const auto may_find_it = [&](const Level* level) {
      return has_own_search(*level) && path_below(file.path, level->datadir);
    };
    if (may_be_read || !has_data_extension(file.path) || std::ranges::any_of(levels, may_find_it)) return std::nullopt;
    if (!is_reachable) {
      if (!other_levels_) other_levels_ = levels_of_other_configs(inventory_);
      if (std::ranges::any_of(*other_levels_, names_file)) return std::nullopt;
      return Draft{.message = "no level of the hierarchy can lead to this file",
                   .fix = "correct its path, add a level, or delete it"};
    }
    // A module has data for more systems than one site runs.
    if (!file.module.empty() || !inventory_.has_real_nodes()) return std::nullopt;
    return Draft{.message = "none of the given nodes reads this file",
                 .fix = "add the facts of a node that does, or delete it",
                 .at_most = Severity::note};
  }

 private:
  /// A backend that we do not run may open any file under its datadir.
  static bool has_own_search(const Level& level) {
    return Backends::built_in().find(level.function) == nullptr && !level.patterns.empty();
  }

  std::string name_meant(const UnreadFile& file, const std::vector<const Level*>& levels, bool is_reachable) const {
    const std::string stem = without_data_extension(file.path);
    if (const auto asked = asked_for_.find(ascii_lower(stem)); asked != asked_for_.end()) return asked->second;
    if (is_reachable || !has_data_extension(file.path)) return "";
    for (const char* extension : {".yaml", ".eyaml"}) {
      const std::string path = stem + extension;
      const auto names_path = [&](const Level* level) { return level_could_name(*level, path); };
      if (!inventory_.file_at.contains(path) && std::ranges::any_of(levels, names_path)) return path;
    }
    return "";
  }

  const Inventory& inventory_;
  /// By the path in lower case and without its extension.
  std::unordered_map<std::string, std::string> asked_for_;
  std::unordered_map<std::string, std::vector<const Level*>> levels_by_module_;
  std::vector<Level> plan_levels_;
  /// Finding them takes a walk through the repository, so it waits until they are needed.
  mutable std::optional<std::vector<Level>> other_levels_;
};

}  // namespace

void find_unreached_files(const Inventory& inventory, Drafts& drafts) {
  if (inventory.unread_files.empty() || !inventory.unknown_nodes.empty()) return;
  if (inventory.has_real_nodes() && !inventory.is_whole_fleet) return;
  const ReachJudge judge(inventory);
  for (const UnreadFile& file : inventory.unread_files) {
    std::optional<Draft> draft = judge.judge(file);
    if (!draft) continue;
    draft->rule = rule::unreached_file;
    draft->position = {file.path};
    drafts.push_back(std::move(*draft));
  }
}

}  // namespace hierax::fleet::lint
