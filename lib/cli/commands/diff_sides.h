#pragma once

#include <array>
#include <optional>
#include <string>

#include "cli/commands/fleet_flags.h"
#include "fleet/diff/revision.h"
#include "fleet/model/settings_paths.h"

namespace hierax::cli {

/// Turns the operands of `hierax diff` into two fleets. It holds the files of git revisions, so it must outlive them.
class DiffSides {
 public:
  static constexpr std::size_t old_side = 0;
  static constexpr std::size_t new_side = 1;

  /// Throws ArgumentError for an operand that is neither a folder nor a revision.
  DiffSides(const FleetFlags& flags, const std::string& old_name, const std::string& new_name);

  /// Both sides get the same nodes, unless `nodes_per_side` is set.
  std::array<FleetOptions, 2> fleet_options(bool nodes_per_side) const;

 private:
  struct Side {
    /// The operand, or for a revision the folder of the work tree that it is a revision of.
    std::string folder;
    /// Whether `folder` was typed as OLD or NEW, so that relative paths may start there.
    bool is_operand = true;
    std::optional<fleet::Revision> revision;
  };

  /// Where a path that was typed, or read from the working directory's settings, is on one side.
  std::string place(const Side& side, const std::string& path, fleet::PathRole role) const;
  std::string place_in_folder(const Side& side, const std::string& path) const;
  FleetSettings placed(const Side& side, FleetSettings settings) const;
  FleetSettings settings_of(const Side& side, const std::string& root, const FleetOptions* newer) const;
  std::optional<std::string> nodes_path(const Side& side, const FleetSettings& settings, bool per_side) const;
  FleetOptions options_of(const Side& side, const FleetOptions* newer, bool nodes_per_side) const;

  const FleetFlags& flags_;
  std::string here_;
  /// The site that the flags mean apart from the operands.
  std::string own_root_;
  std::array<Side, 2> sides_;
};

}  // namespace hierax::cli
