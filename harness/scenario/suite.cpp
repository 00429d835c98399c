#include "scenario/suite.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "support/os/file.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool is_or_lies_under(std::string_view name, std::string_view prefix) {
  return prefix.empty() || name == prefix || (name.starts_with(prefix) && name[prefix.size()] == '/');
}

// Names to paths. Deeper folders are left alone, so that a scenario's `tree:` can stand beside it.
std::map<std::string, std::string> files_by_name(const std::string& folder,
                                                 std::initializer_list<std::string_view> extensions) {
  namespace fs = std::filesystem;
  std::map<std::string, std::string> files;
  if (!fs::is_directory(folder)) return files;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    const bool hidden = path.filename().string().starts_with('.');
    if (entry.depth() == 1 || hidden) entry.disable_recursion_pending();
    if (hidden || std::ranges::count(extensions, path.extension().string()) == 0) continue;
    const std::string name = fs::path(path.string().substr(folder.size() + 1)).replace_extension();
    if (!files.emplace(name, path).second) throw ConfigError(fmt::format("two files are named '{}'", name), {path});
  }
  return files;
}

std::map<std::string, std::string> scenario_files(const Suite& suite) {
  return files_by_name(suite.path("scenarios"), {".yaml", ".yml"});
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

std::vector<std::string> Selection::unmatched(const std::vector<Scenario>& scenarios) const {
  if (names_.empty() && scenarios.empty()) return {""};
  std::vector<std::string> texts;
  for (const Name& name : names_) {
    const auto is_named = [&](const ScenarioQuery& query) { return is_or_lies_under(query.name, name.query); };
    const bool matches = std::ranges::any_of(scenarios, [&](const Scenario& scenario) {
      return is_or_lies_under(scenario.name, name.scenarios) && std::ranges::any_of(scenario.queries, is_named);
    });
    if (!matches) texts.push_back(name.text);
  }
  return texts;
}

std::string Suite::path(std::string_view name) const {
  return std::filesystem::path(folder_) / name;
}

std::string Suite::scenario_path(std::string_view scenario) const {
  return path(fmt::format("scenarios/{}.yaml", scenario));
}

std::string Suite::golden_path(std::string_view scenario) const {
  return path(fmt::format("goldens/{}.json", scenario));
}

bool Suite::has_scenarios() const {
  return os::stamp_of(path("scenarios")).exists();
}

std::vector<Scenario> Suite::load(const Selection& selection) const {
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& [name, file] : scenario_files(*this)) {
    if (golden_path(name) == oracle_path()) throw ConfigError("a scenario outside an area cannot be 'oracle'", {file});
    if (selection.touches(name)) files.emplace_back(name, file);
  }
  // A suite may live in the control repository that it tests.
  std::vector<std::string> skipped;
  for (const char* own : {"scenarios", "goldens"}) {
    skipped.push_back(std::filesystem::weakly_canonical(std::filesystem::absolute(path(own))));
  }
  std::vector<Scenario> scenarios;
  os::parallel_in_order(
      files.size(),
      [&](std::size_t index) {
        const auto& [name, file] = files[index];
        return parse_scenario(os::read_file(file), name, file, skipped);
      },
      [&](std::size_t, Scenario scenario) { scenarios.push_back(std::move(scenario)); });
  return scenarios;
}

std::vector<std::string> Suite::orphan_goldens(const Selection& selection) const {
  const std::map<std::string, std::string> scenarios = scenario_files(*this);
  std::vector<std::string> orphans;
  for (const auto& [name, file] : files_by_name(path("goldens"), {".json"})) {
    if (file != oracle_path() && selection.holds_whole(name) && !scenarios.contains(name)) orphans.push_back(name);
  }
  return orphans;
}

std::string Suite::command(std::string_view subcommand, std::string_view name) const {
  return fmt::format("hierax-conform {}{} {}", subcommand, folder_.empty() ? "" : " --suite " + shell_quote(folder_),
                     shell_quote(name));
}

std::string shell_quote(std::string_view word) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view("_-./:=,+@").find(static_cast<char>(character)) != std::string_view::npos;
  });
  return plain ? std::string(word) : fmt::format("'{}'", replace_all(word, "'", "'\\''"));
}

}  // namespace hierax::harness
