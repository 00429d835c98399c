// unseen-level: one note for a level whose data only the server has, in place of the findings that it could make false.

#include "fleet/check/node_rules/node_rules.h"
#include "fleet/check/spelling.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// The server may have any backend, but hardly one whose name is a slip away from one of Puppet's.
std::optional<std::string> backend_meant(const Fleet& fleet, const Level& level) {
  static const Speller speller(Backends::built_in().names());
  const bool is_unknown = level.unseen && level.unseen->details().subject == level.function &&
                          !fleet.state().settings.substitutes.contains(level.function);
  return is_unknown ? speller.slip_for(level.function) : std::nullopt;
}

}  // namespace

void find_unseen_levels(const NodeContext& context, Drafts& drafts) {
  const State& state = context.fleet.state();
  for (const Level& level : context.levels) {
    if (const std::optional<std::string> meant = backend_meant(context.fleet, level)) {
      const std::string problem = fmt::format("there is no backend '{}'", level.function);
      drafts.push_back({.rule = rule::lookup_error,
                        .position = level.position,
                        .subject = problem,
                        .message = problem,
                        .fix = did_you_mean(*meant)});
    } else if (level.unseen) {
      const std::string& path = level.unseen->path();
      const std::string place =
          path.empty() || path == level.position.path ? "" : fmt::format("{}: ", relative_name(state.root, path));
      drafts.push_back(
          {.rule = rule::unseen_level,
           .position = level.position,
           .key = level.name,
           .message = fmt::format("the level '{}' is unseen: {}{}", level.name, place, state.explain(*level.unseen))});
    } else if (has_made_up_data(context.fleet, level)) {
      drafts.push_back(
          {.rule = rule::unseen_level,
           .position = level.position,
           .key = level.name,
           .message =
               fmt::format("the level '{}' is unseen: a substitute or an overlay stands in for its data", level.name)});
    }
  }
}

}  // namespace hierax::fleet::lint
