#include "golden/golden.h"

#include "golden/json.h"
#include "scenario/document.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

template <class Read>
auto read_versioned_json(const std::string& path, const Read& read) {
  try {
    const Value json = parse_json(os::read_file(path, {.file_size = 1U << 30U}));
    check_format(to_json(member(json, "format")), {path});
    return read(json);
  } catch (const ArgumentError& error) {
    throw ConfigError(fmt::format("this file is damaged ({}); restore it, or delete it and record again", error.what()),
                      {path});
  }
}

// An entry that says less than a recording does would agree with anything.
void check_is_recording(const Answer& answer, bool may_be_bare) {
  if (answer.outcome > Outcome::error) throw ArgumentError("a crash or time-out cannot be recorded");
  if (answer.outcome == Outcome::found && !answer.value && !answer.output && !may_be_bare) {
    throw ArgumentError("an answer that is found has no value");
  }
  for (const Answer::ForKey& each : answer.keys) check_is_recording(each.answer, false);
}

}  // namespace

Golden read_golden(const std::string& path) {
  if (!os::stamp_of(path).exists()) return {};
  return read_versioned_json(path, [](const Value& json) {
    Golden golden;
    for (const auto& [name, entry] : member(json, "queries").as_hash()) {
      Recording recording{member(entry, "digest").as_string(), answer_from_json(entry)};
      check_is_recording(recording.answer, entry.as_hash().contains("keys"));
      golden[name.as_string()] = std::move(recording);
    }
    return golden;
  });
}

std::string golden_text(const Golden& golden, const Scenario& scenario) {
  std::vector<std::string> lines;
  for (const ScenarioQuery& query : scenario.queries) {
    const auto recording = golden.find(query.name);
    if (recording == golden.end()) continue;
    const Answer& answer = recording->second.answer;
    Hash entry{{"digest", recording->second.digest}};
    for (const auto& [name, value] : answer_to_json(answer)) entry.set(name, value);
    const bool lists_keys = answer.outcome == Outcome::found && !answer.value && !answer.output;
    if (lists_keys && answer.keys.empty()) entry.set("keys", Hash{});
    const std::string text = to_indented_json(entry, lists_keys ? 2 : 0);
    lines.push_back(fmt::format("\n    {}: {}", to_json(query.name), replace_all(text, "\n", "\n    ")));
  }
  return fmt::format("{{\n  \"format\": {},\n  \"queries\": {{{}\n  }}\n}}\n", format_version, join(lines, ","));
}

std::optional<Hash> read_oracle_versions(const std::string& path) {
  if (!os::stamp_of(path).exists()) return std::nullopt;
  return read_versioned_json(path, [](const Value& json) {
    member(member(json, "versions"), "puppet").as_string();
    return member(json, "versions").as_hash();
  });
}

void write_oracle_versions(const std::string& path, const Hash& versions) {
  os::write_file_atomically(path, to_indented_json(Hash{{"format", format_version}, {"versions", versions}}, 2) + '\n');
}

}  // namespace hierax::harness
