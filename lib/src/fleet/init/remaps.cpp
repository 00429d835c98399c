#include "fleet/init/remaps.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "fleet/model/nodes/path_pattern.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::fleet {
namespace {

/// One way to find a datadir in the checkout.
struct RemapGuess {
  /// What speaks for it, from the weakest to the strongest.
  enum class Basis : std::uint8_t { usual_name, same_name, deployed_environment };

  PathRemap remap;
  Basis basis;
  /// The datadir after the remap.
  std::string datadir;
  std::size_t evidence = 0;
};

bool is_variable_name(const std::string& name) {
  return name.find("%{") != std::string::npos;
}

bool sounds_private(const std::string& path) {
  const std::string lower = ascii_lower(path);
  return lower.find("private") != std::string::npos || lower.find("secret") != std::string::npos ||
         lower.find("secure") != std::string::npos;
}

/// The datadir with its variables. Puppet's own settings are known, so they are filled in.
std::string written_datadir(const Level& level) {
  return level.datadir_pattern.find("settings::") != std::string::npos ? level.datadir : level.datadir_pattern;
}

std::vector<Level> with_datadir(std::vector<Level> levels, const std::string& datadir) {
  for (Level& level : levels) level.datadir = level.datadir_pattern = datadir;
  return levels;
}

class RemapGuesser {
 public:
  RemapGuesser(const Layout& layout, const std::string& datadir, const std::vector<Level>& levels)
      : layout_(layout), levels_(levels), names_(split(path_from(datadir), '/')) {
    const bool is_in_checkout = path_below(datadir, layout.root()).has_value();
    own_names_ = is_in_checkout ? split(layout.root(), '/').size() : 1;
    is_private_ = sounds_private(is_in_checkout ? relative_name(layout.root(), datadir) : datadir);
  }

  /// The best first.
  std::vector<RemapGuess> guess() {
    using enum RemapGuess::Basis;
    constexpr std::array<std::string_view, 5> usual_names{"data", "hieradata", "hiera", "hiera-data", "hiera_data"};
    bool is_in_environment = false;
    for (std::size_t count = names_.size(); count > own_names_ + 1; --count) {
      if (names_[count - 2] != "environments") continue;
      add(count, layout_.root(), deployed_environment);
      is_in_environment = true;
    }
    // A datadir that is missing beside the environment's own hiera.yaml is missing on the server too.
    if (own_names_ > 1 && !is_in_environment && is_environments_config()) return {};
    for (const std::string& folder : layout_.folders()) {
      if (layout_.is_for_tests(folder)) continue;
      for (std::size_t count = names_.size(); count > own_names_; --count) {
        if (names_[count - 1] == name_of(folder)) add(count, folder, same_name);
      }
      // A deployed environment keeps the names of its folders.
      if (!is_in_environment && std::ranges::find(usual_names, name_of(folder)) != usual_names.end())
        add_for_any_name(folder);
    }
    if (!is_in_environment && names_file_at_root()) add_for_any_name(layout_.root());
    std::ranges::stable_sort(guesses_, std::greater(), [](const RemapGuess& guess) {
      return std::tuple(guess.evidence, guess.basis, guess.basis == same_name ? guess.remap.from.size() : 0);
    });
    return std::move(guesses_);
  }

 private:
  bool is_environments_config() const {
    const std::string folder = folder_of(levels_.front().position.path);
    return folder.empty() || folder == layout_.root() || layout_.is_environment(folder);
  }

  /// Whether a path without variables, such as common.yaml, names a file at the checkout's root.
  bool names_file_at_root() const {
    return std::ranges::any_of(levels_, [&](const Level& level) {
      return std::ranges::any_of(level.patterns,
                                 [&](const std::string& path) { return layout_.has(layout_.root(), path); });
    });
  }

  /// Variables at the end of the datadir may or may not be folders in the checkout.
  void add_for_any_name(const std::string& folder) {
    for (std::size_t count = names_.size(); count > own_names_; --count) {
      add(count, folder, RemapGuess::Basis::usual_name);
      if (!is_variable_name(names_[count - 1])) break;
    }
  }

  /// Guesses that the first `count` names of the datadir stand for `folder`.
  void add(std::size_t count, const std::string& folder, RemapGuess::Basis basis) {
    const auto cut = names_.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<std::string> from(names_.begin(), cut);
    for (std::size_t index = own_names_; index < from.size(); ++index) {
      // A remap's wildcard is a whole name. Hiera 3's default datadir comes with its environment filled in.
      std::string& name = from[index];
      if (const Template text(name); !text.parts().empty()) name = fmt::format("%{{{}}}", text.parts().front().written);
      if (name == "production" && from[index - 1] == "environments") name = "%{environment}";
    }
    RemapGuess guess{{join(from, "/"), folder}, basis, path_from(folder, join({cut, names_.end()}, "/"))};
    // Public data must not pass for the private data that the checkout lacks.
    if (is_private_ && !sounds_private(relative_name(layout_.root(), guess.datadir))) return;
    guess.evidence = evidence_for(layout_, with_datadir(levels_, guess.datadir));
    const bool has_same_name = basis != RemapGuess::Basis::usual_name && layout_.folders().contains(guess.datadir);
    if (guess.evidence > 0 || has_same_name) guesses_.push_back(std::move(guess));
  }

  const Layout& layout_;
  const std::vector<Level>& levels_;
  std::vector<std::string> names_;
  /// How many of the first names are the checkout's own path, which is never remapped. At least the empty one.
  std::size_t own_names_;
  bool is_private_;
  std::vector<RemapGuess> guesses_;
};

}  // namespace

std::size_t evidence_for(const Layout& layout, const std::vector<Level>& levels) {
  std::map<std::string_view, std::size_t> best_by_file;
  for (const Level& level : levels) {
    for (const std::string& written : level.patterns) {
      Level one_path = level;
      one_path.patterns = {written};
      // `%{role}.yaml` fits any YAML file, so it counts for nothing.
      const std::vector<PathPattern> endings = PathPattern::from_any_folder(one_path);
      const std::size_t plain_size = endings.empty() ? 0 : endings.front().fixed_size();
      const std::size_t weight = plain_size - std::min(plain_size, extension_of(written).size() + 1);
      for (const PathPattern& pattern : PathPattern::of(one_path)) {
        for (const std::string& file : layout.files_under(pattern.fixed_folder())) {
          if (pattern.match(file, Fit::close)) best_by_file[file] = std::max(best_by_file[file], weight);
        }
      }
    }
  }
  std::size_t evidence = 0;
  for (const auto& [file, weight] : best_by_file) evidence += weight;
  return evidence;
}

bool has_datadir(const Layout& layout, const Level& level) {
  if (level.unseen && is_refused_path(*level.unseen)) return false;
  const bool varies = level.datadir_pattern != level.datadir;
  if (layout.files()->is_folder(level.datadir) && (!varies || path_below(level.datadir, layout.root()))) return true;
  return varies && evidence_for(layout, {level}) > 0;
}

std::vector<PathRemap> find_remaps(const Layout& layout, const std::vector<Level>& levels) {
  std::map<std::string, std::vector<Level>> missing;
  std::set<std::string> taken;
  for (const Level& level : levels) {
    if (level.patterns.empty()) continue;
    if (has_datadir(layout, level)) {
      taken.insert(path_from(level.datadir_pattern));
    } else if (!layout.files()->link_target(level.datadir)) {
      missing[written_datadir(level)].push_back(level);
    }
  }
  std::vector<std::vector<RemapGuess>> guesses;
  for (const auto& [datadir, its_levels] : missing) {
    std::vector<RemapGuess> found = RemapGuesser(layout, datadir, its_levels).guess();
    if (!found.empty()) guesses.push_back(std::move(found));
  }
  // One folder is one datadir, so the datadir that fits it best chooses first.
  std::ranges::stable_sort(guesses, std::greater(), [](const std::vector<RemapGuess>& found) {
    return std::pair(found.front().basis, found.front().evidence);
  });
  std::vector<PathRemap> remaps;
  for (const std::vector<RemapGuess>& found : guesses) {
    const RemapGuess& best = found.front();
    const bool is_free = taken.insert(best.datadir).second || best.basis == RemapGuess::Basis::deployed_environment;
    if (is_free && std::ranges::find(remaps, best.remap.from, &PathRemap::from) == remaps.end())
      remaps.push_back(best.remap);
  }
  // The first remap that matches wins, so a folder must come before its parent.
  std::ranges::sort(remaps, std::greater(), &PathRemap::from);
  return remaps;
}

}  // namespace hierax::fleet
