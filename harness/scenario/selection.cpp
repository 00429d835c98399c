#include "scenario/selection.h"

#include <algorithm>

namespace hierax::harness {
namespace {

bool is_or_lies_under(std::string_view name, std::string_view prefix) {
  return prefix.empty() || name == prefix || (name.starts_with(prefix) && name[prefix.size()] == '/');
}

bool names_a_key_of(const std::string& name, const ScenarioQuery& query) {
  return query.form == Form::every_key && name.starts_with(query.name + ' ');
}

}  // namespace

Selection::Selection(const std::vector<std::string>& names) {
  for (const std::string& text : names) {
    const std::size_t colon = text.find(':');
    std::string scenarios = '/' + text.substr(0, colon);
    for (const std::string_view suffix : {"/", ".yaml", ".yml"}) {
      if (scenarios.ends_with(suffix)) scenarios.resize(scenarios.size() - suffix.size());
    }
    constexpr std::string_view folder = "/scenarios/";
    const std::size_t found = (scenarios + '/').rfind(folder);
    scenarios.erase(0, found == std::string::npos ? 1 : found + folder.size());
    names_.push_back({text, scenarios, colon == std::string::npos ? "" : text.substr(colon + 1)});
  }
}

bool Selection::touches(std::string_view scenario) const {
  return names_.empty() ||
         std::ranges::any_of(names_, [&](const Name& name) { return is_or_lies_under(scenario, name.scenarios); });
}

bool Selection::holds_whole(std::string_view scenario) const {
  return holds(scenario, "");
}

bool Selection::holds(std::string_view scenario, std::string_view query) const {
  return names_.empty() || std::ranges::any_of(names_, [&](const Name& name) {
           return is_or_lies_under(scenario, name.scenarios) && is_or_lies_under(query, name.query);
         });
}

bool Selection::holds(const Scenario& scenario, const ScenarioQuery& query) const {
  return holds(scenario.name, query.name) || !named_keys(scenario, query).empty();
}

std::vector<std::string> Selection::named_keys(const Scenario& scenario, const ScenarioQuery& query) const {
  std::vector<std::string> keys;
  if (holds(scenario.name, query.name)) return keys;
  for (const Name& name : names_) {
    if (is_or_lies_under(scenario.name, name.scenarios) && names_a_key_of(name.query, query)) {
      keys.push_back(name.query.substr(query.name.size() + 1));
    }
  }
  return keys;
}

std::vector<std::string> Selection::unmatched(const std::vector<Scenario>& scenarios,
                                              const std::vector<std::string>& orphans) const {
  if (names_.empty() && scenarios.empty()) return {""};
  std::vector<std::string> texts;
  for (const Name& name : names_) {
    const auto is_named = [&](const ScenarioQuery& query) {
      return is_or_lies_under(query.name, name.query) || names_a_key_of(name.query, query);
    };
    const auto has_named_query = [&](const Scenario& scenario) {
      return is_or_lies_under(scenario.name, name.scenarios) && std::ranges::any_of(scenario.queries, is_named);
    };
    const auto is_named_orphan = [&](const std::string& orphan) {
      return name.query.empty() && is_or_lies_under(orphan, name.scenarios);
    };
    if (std::ranges::none_of(scenarios, has_named_query) && std::ranges::none_of(orphans, is_named_orphan)) {
      texts.push_back(name.text);
    }
  }
  return texts;
}

}  // namespace hierax::harness
