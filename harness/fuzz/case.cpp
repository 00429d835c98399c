#include "fuzz/case.h"

#include <algorithm>

#include "golden/json.h"
#include "scenario/digest.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

std::string lookup_name(std::size_t index) {
  return fmt::format("lookup-{}", index + 1);
}

bool is_printable_ascii(char byte) {
  return byte >= ' ' && byte <= '~';
}

// YAML's block scalars cannot hold every text as it is.
bool fits_block_scalar(const std::string& text) {
  const auto is_plain = [](char byte) { return byte == '\n' || is_printable_ascii(byte); };
  return std::ranges::all_of(text, is_plain) && text.ends_with('\n') && text.front() > ' ' &&
         text.find(" \n") == std::string::npos && !text.ends_with("\n\n");
}

std::string entry_text(const TreeEntry& entry) {
  if (entry.kind == TreeEntry::Kind::folder) return "{folder: true}";
  if (entry.kind == TreeEntry::Kind::link) return fmt::format("{{link: {}}}", to_json(entry.content));
  if (fits_block_scalar(entry.content)) {
    std::string block = "|";
    for (const std::string& line : split(trim(entry.content), '\n')) block += line.empty() ? "\n" : "\n    " + line;
    return block;
  }
  // JSON leaves some characters as they are that YAML refuses or takes for line breaks.
  const bool quotable = is_valid_utf8(entry.content) &&
                        std::ranges::none_of(Words{"\x7F", "\xC2", "\xE2\x80", "\xEF"}, [&](const std::string& start) {
                          return entry.content.find(start) != std::string::npos;
                        });
  return quotable ? to_json(entry.content) : fmt::format("{{base64: {}}}", to_json(to_base64(entry.content)));
}

std::string words_text(const Words& words) {
  Words quoted;
  for (const std::string& word : words) quoted.push_back(to_json(word));
  return fmt::format("[{}]", join(quoted, ", "));
}

}  // namespace

Scenario FuzzCase::to_scenario() const {
  FileTree whole = tree;
  add_default_files(whole);
  Scenario scenario("fuzz", std::move(whole));
  if (compiles()) {
    scenario.queries.push_back({.name = "compile", .form = Form::compile, .arguments = settings, .has_unknowns = true});
    return scenario;
  }
  for (const Words& lookup : lookups) {
    ScenarioQuery query{.name = lookup_name(scenario.queries.size()), .arguments = settings};
    query.arguments.insert(query.arguments.end(), lookup.begin(), lookup.end());
    scenario.queries.push_back(std::move(query));
  }
  return scenario;
}

std::string scenario_text(const FuzzCase& written, std::string_view about, Outcome outcome) {
  std::string text = fmt::format("format: 1\nabout: {}\n", to_json(about));
  if (!written.tree.empty()) text += "files:\n";
  for (const auto& [path, entry] : written.tree) text += fmt::format("  {}: {}\n", to_json(path), entry_text(entry));
  if (!written.settings.empty()) text += fmt::format("args: {}\n", words_text(written.settings));
  text += "queries:\n";
  if (written.compiles()) {
    return text + fmt::format("  - {{name: compile, compile: true, unknowns: true, expect: {}}}\n", to_string(outcome));
  }
  for (std::size_t index = 0; index < written.lookups.size(); ++index) {
    text += fmt::format("  - {{name: {}, args: {}, expect: {}}}\n", lookup_name(index),
                        words_text(written.lookups[index]), to_string(outcome));
  }
  return text;
}

}  // namespace hierax::harness
