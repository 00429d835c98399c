#include "golden/golden.h"

#include <set>

#include "golden/json.h"
#include "scenario/document.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

template <class Read>
auto read_versioned_json(const std::string& text, const std::string& path, int newest, const Read& read) {
  try {
    const Value json = parse_json(text);
    check_format(to_json(member(json, "format")), {path}, newest);
    return read(json);
  } catch (const ArgumentError& error) {
    throw ConfigError(fmt::format("this file is damaged ({}); restore it, or delete it and record again", error.what()),
                      {path});
  }
}

Golden parse_golden(const std::string& text, const std::string& path) {
  return read_versioned_json(text, path, golden_format, [](const Value& json) {
    const auto format = static_cast<int>(member(json, "format").as_integer());
    Golden golden;
    for (const auto& [name, entry] : member(json, "queries").as_hash()) {
      golden[name.as_string()] = Recording::from_json(entry, format);
    }
    return golden;
  });
}

// No line of JSON can start with one of git's markers.
bool has_conflict(const std::string& text) {
  return text.starts_with("<<<<<<<") || text.find("\n<<<<<<<") != std::string::npos;
}

// The text as it would be if each conflict were settled for one side: the one after the marker '<', or after '='.
std::string side_of_conflicts(const std::string& text, char side) {
  std::string settled;
  char section = '>';
  for (const std::string& line : split(text, '\n')) {
    if (line.find_first_of("<|=>") == 0) {
      section = line.front();
    } else if (section == '>' || section == side) {
      settled += line + '\n';
    }
  }
  return settled;
}

Golden parse_side_of_conflicts(const std::string& text, char side, const std::string& path) {
  try {
    return parse_golden(side_of_conflicts(text, side), path);
  } catch (const ConfigError&) {
    return {};  // a merge by lines may lose a comma or a brace, and then all is asked again
  }
}

// A node's entry has many lines. So a diff shows single keys, and git can merge changes to neighbouring nodes.
std::string entry_text(const std::string& name, const Recording& recording) {
  const Hash entry = recording.to_json();
  const bool is_large = entry.contains("keys") || recording.dependencies;
  std::string text;
  if (is_large) {
    std::vector<std::string> fields;
    for (const auto& [field, value] : entry) {
      const bool has_lines = field.as_string() != "value" && field.as_string() != "output";
      fields.push_back(fmt::format("{}: {}", to_json(field), to_indented_json(value, has_lines ? 1 : 0)));
    }
    text = replace_all("{\n" + join(fields, ",\n"), "\n", "\n      ") + "\n    }";
  } else {
    text = to_json(entry);
  }
  return fmt::format("\n    {}: {}", to_json(name), text);
}

bool was_written_by_recorder(const std::string& path) {
  try {
    const std::string text = stored_golden_text(path);
    const std::string settled = has_conflict(text) ? side_of_conflicts(text, '<') : text;
    return !parse_golden(settled, path).empty() && parse_json(settled).as_hash().size() == 2;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::string stored_golden_text(const std::string& path) {
  if (!os::stamp_of(path).exists()) return "";
  std::string text = replace_all(os::read_file(path, {.file_size = 1U << 30U}), "\r\n", "\n");
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

Golden read_golden(const std::string& path) {
  if (!os::stamp_of(path).exists()) return {};
  const std::string text = stored_golden_text(path);
  if (has_conflict(text)) throw ConfigError("this golden has a merge conflict, which recording again mends", {path});
  return parse_golden(text, path);
}

Golden read_golden_despite_conflicts(const std::string& path) {
  if (!os::stamp_of(path).exists()) return {};
  const std::string text = stored_golden_text(path);
  if (!has_conflict(text)) return parse_golden(text, path);
  Golden golden = parse_side_of_conflicts(text, '<', path);
  const Golden theirs = parse_side_of_conflicts(text, '=', path);
  for (auto& [name, recording] : golden) {
    const auto other = theirs.find(name);
    if (other == theirs.end() || to_json(other->second.to_json()) != to_json(recording.to_json())) {
      recording.digest.clear();
    }
  }
  return golden;
}

std::string golden_text(const Golden& golden, const Scenario& scenario) {
  std::vector<std::string> entries;
  std::set<std::string_view> names;
  for (const ScenarioQuery& query : scenario.queries) {
    names.insert(query.name);
    const auto recording = golden.find(query.name);
    if (recording != golden.end()) entries.push_back(entry_text(query.name, recording->second));
  }
  for (const auto& [name, recording] : golden) {
    if (!names.contains(name)) entries.push_back(entry_text(name, recording));
  }
  return fmt::format("{{\n  \"format\": {},\n  \"queries\": {{{}\n  }}\n}}\n", golden_format, join(entries, ","));
}

std::vector<std::string> orphan_goldens(const Suite& suite, const Selection& selection) {
  std::vector<std::string> names = suite.names_without_scenario();
  std::erase_if(names, [&](const std::string& name) {
    return !selection.holds_whole(name) || !was_written_by_recorder(suite.golden_path(name));
  });
  return names;
}

std::optional<Hash> read_oracle_versions(const std::string& path) {
  if (!os::stamp_of(path).exists()) return std::nullopt;
  return read_versioned_json(stored_golden_text(path), path, format_version, [](const Value& json) {
    member(member(json, "versions"), "puppet").as_string();
    return member(json, "versions").as_hash();
  });
}

std::string oracle_versions_text(const Hash& versions) {
  return to_indented_json(Hash{{"format", format_version}, {"versions", versions}}, 2) + '\n';
}

}  // namespace hierax::harness
