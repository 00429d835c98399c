#include "scenario/suite.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <map>

#include "scenario/document.h"
#include "support/os/file.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::size_t folder_depth(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::count(name, '/'));
}

// Pairs of a name and a path. A link is followed only for an area: a deeper one may lead back to the suite.
std::multimap<std::string, std::string> files_by_name(const std::string& folder,
                                                      std::initializer_list<std::string_view> extensions) {
  namespace fs = std::filesystem;
  std::multimap<std::string, std::string> files;
  if (!fs::is_directory(folder)) return files;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    const bool hidden = path.filename().string().starts_with('.');
    if (hidden || (entry.depth() > 0 && entry->is_symlink())) entry.disable_recursion_pending();
    if (hidden || std::ranges::count(extensions, path.extension().string()) == 0) continue;
    files.emplace(fs::path(path.string().substr(folder.size() + 1)).replace_extension(), path);
  }
  return files;
}

// Two of the three required fields are enough, so that a scenario with a mistake is reported and not passed over.
bool looks_like_scenario(const std::string& path) {
  constexpr std::array<std::string_view, 3> fields{"format", "about", "queries"};
  const auto has_two = [&](const auto& has_field) { return std::ranges::count_if(fields, has_field) >= 2; };
  if (os::stamp_of(path).kind != os::FileStamp::Kind::regular) return false;
  const std::string text = os::read_file(path, {.file_size = 1U << 30U});
  const std::string letters = replace_all(text, std::string_view("\0", 1), "");  // for UTF-16
  if (!has_two([&](std::string_view field) { return letters.find(field) != std::string::npos; })) return false;
  try {
    const Document document = Document::parse(text, path);
    return document.is_mapping() && has_two([&](std::string_view field) { return document.find(field) != nullptr; });
  } catch (const ConfigError&) {
    const std::string lines = '\n' + replace_all(letters, byte_order_mark, "");
    return has_two(
        [&](std::string_view field) { return lines.find(fmt::format("\n{}:", field)) != std::string::npos; });
  }
}

// Below an area's own folder there may also be the data files of a scenario's `tree:`.
std::map<std::string, std::string> scenario_files(const Suite& suite) {
  std::map<std::string, std::string> files;
  for (const auto& [name, path] : files_by_name(suite.path("scenarios"), {".yaml", ".yml"})) {
    if (folder_depth(name) > 1 && !looks_like_scenario(path)) continue;
    if (!files.emplace(name, path).second) throw ConfigError(fmt::format("two files are named '{}'", name), {path});
  }
  return files;
}

bool is_oracle_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char character) {
    return std::isalnum(character) != 0 || character == '-' || character == '_' || character == '.';
  });
}

// Each byte that is not plain as an octal escape, which both printf and $'...' understand.
std::string octal_escaped(std::string_view word) {
  std::string escaped;
  for (const char byte : word) {
    const auto code = static_cast<unsigned char>(byte);
    escaped += std::isalnum(code) != 0 || byte == ' ' ? std::string(1, byte) : fmt::format("\\{:03o}", code);
  }
  return escaped;
}

}  // namespace

Suite Suite::for_oracle(const std::string& name) const {
  if (!is_oracle_name(name)) {
    throw ArgumentError(
        fmt::format("'{}' cannot name an oracle; use letters, digits, '-', '_' and '.'", one_line(name)));
  }
  Suite other(folder_);
  other.oracle_ = name;
  return other;
}

std::vector<std::string> Suite::other_oracles() const {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(path("goldens"), absent)) {
    const std::string folder = entry.path().filename();
    if (!folder.starts_with('@') || !is_oracle_name(folder.substr(1))) continue;
    if (os::stamp_of(entry.path() / "oracle.json").exists()) names.push_back(folder.substr(1));
  }
  std::ranges::sort(names);
  return names;
}

std::string Suite::goldens_folder() const {
  return path(is_reference() ? "goldens" : "goldens/@" + oracle_);
}

std::string Suite::path(std::string_view name) const {
  return std::filesystem::path(folder_) / name;
}

std::string Suite::scenario_path(std::string_view scenario) const {
  return path(fmt::format("scenarios/{}.yaml", scenario));
}

std::string Suite::golden_path(std::string_view scenario) const {
  return fmt::format("{}/{}.json", goldens_folder(), scenario);
}

bool Suite::has_scenarios() const {
  return os::stamp_of(path("scenarios")).exists();
}

std::string Suite::new_scenario_path(const std::string& scenario) const {
  if (!is_tree_path(scenario) || scenario.find(':') != std::string::npos || one_line(scenario) != scenario ||
      ('/' + scenario).find("/.") != std::string::npos || scenario.starts_with('@') ||
      golden_path(scenario) == oracle_path()) {
    throw ArgumentError(fmt::format("'{}' cannot name a scenario; use AREA/NAME, such as merge/knockout", scenario));
  }
  for (const char* extension : {"yaml", "yml"}) {
    const std::string taken = path(fmt::format("scenarios/{}.{}", scenario, extension));
    if (os::stamp_of(taken).exists()) throw IoError("this scenario already exists", {taken});
  }
  return scenario_path(scenario);
}

std::vector<Scenario> Suite::load(const Selection& selection, bool needs_expect) const {
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& [name, file] : scenario_files(*this)) {
    if (golden_path(name) == oracle_path()) throw ConfigError("a scenario outside an area cannot be 'oracle'", {file});
    if (selection.touches(name)) files.emplace_back(name, file);
  }
  // A suite may live in the control repository that it tests.
  ScenarioReading reading{.needs_expect = needs_expect};
  if (!is_reference()) reading.oracle = oracle_;
  for (const char* own : {"scenarios", "goldens"}) {
    reading.skipped.push_back(std::filesystem::weakly_canonical(std::filesystem::absolute(path(own))));
  }
  std::vector<Scenario> scenarios;
  os::parallel_in_order(
      files.size(),
      [&](std::size_t index) {
        const auto& [name, file] = files[index];
        return parse_scenario(os::read_file(file), name, file, reading);
      },
      [&](std::size_t, Scenario scenario) { scenarios.push_back(std::move(scenario)); });
  return scenarios;
}

std::vector<std::string> Suite::names_without_scenario() const {
  const std::map<std::string, std::string> scenarios = scenario_files(*this);
  const std::vector<std::string> others = other_oracles();
  std::vector<std::string> names;
  for (const auto& [name, file] : files_by_name(goldens_folder(), {".json"})) {
    const auto holds_it = [&path = name](const std::string& other) { return path.starts_with('@' + other + '/'); };
    if (file != oracle_path() && std::ranges::none_of(others, holds_it) && !scenarios.contains(name))
      names.push_back(name);
  }
  return names;
}

std::string Suite::command(std::string_view subcommand, std::string_view name) const {
  return fmt::format("hierax-conform {}{}{} {}{}", subcommand, is_reference() ? "" : " --oracle " + oracle_,
                     folder_.empty() ? "" : " --suite " + shell_quote(folder_), name.starts_with('-') ? "-- " : "",
                     shell_quote(name));
}

std::string shell_quote(std::string_view word) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view("_-./:=,+@").find(static_cast<char>(character)) != std::string_view::npos;
  });
  if (plain) return std::string(word);
  std::string quoted = fmt::format("'{}'", replace_all(word, "'", "'\\''"));
  if (printable(one_line(quoted)) == quoted) return quoted;
  // Every shell has printf, but drops a line feed at the end of its output. Only newer ones have $'...'.
  if (word.ends_with('\n')) return fmt::format("$'{}'", octal_escaped(word));
  return fmt::format("\"$(printf '{}')\"", octal_escaped(word));
}

}  // namespace hierax::harness
