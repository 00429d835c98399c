#include "fleet/answers/wording.h"

#include <map>

#include "fleet/answers/values.h"
#include "formats/json_writer.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {

std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  if (names.size() <= most) return join(names, ", ");
  const auto end = names.begin() + static_cast<std::ptrdiff_t>(most);
  return fmt::format("{} and {} more", join({names.begin(), end}, ", "), names.size() - most);
}

std::string nodes_in_brief(const std::vector<std::string>& nodes, std::size_t most) {
  return fmt::format("{}: {}", count_of(nodes.size(), "node"), some_of(nodes, most));
}

std::string answer_text(const Answer& answer) {
  if (answer.error) return fmt::format("(error) {}", *answer.error);
  return answer.value ? formats::to_json(representable(*answer.value)) : "(not found)";
}

std::vector<std::string> describe_failures(const std::vector<NodeFailure>& failures) {
  std::map<std::string, std::vector<std::string>> nodes_by_cause;
  for (const NodeFailure& failure : failures) nodes_by_cause[failure.message].push_back(failure.node);
  std::vector<std::string> lines;
  lines.reserve(nodes_by_cause.size());
  for (const auto& [cause, nodes] : nodes_by_cause)
    lines.push_back(fmt::format("{} ({})", cause, nodes_in_brief(nodes)));
  return lines;
}

ConfigError no_data_error(const Fleet& fleet) {
  return ConfigError("no node's hierarchy leads to any data",
                     {relative_name(fleet.root(), fleet.site().options().hiera_config.value_or("hiera.yaml"))},
                     {.remedy = Remedy::remap});
}

}  // namespace hierax::fleet
