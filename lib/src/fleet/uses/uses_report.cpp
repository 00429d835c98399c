// The uses of keys, as text and as JSON.
#include "fleet/answers/values.h"
#include "fleet/answers/wording.h"
#include "formats/json_writer.h"
#include "hierax/fleet/uses.h"
#include "support/text.h"

namespace hierax {
namespace {

Hash place_as_data(const Position& position) {
  return {{"file", position.path}, {"line", position.line > 0 ? Value(position.line) : Value()}};
}

Value key_as_data(const KeyUses& uses) {
  Array definitions;
  for (const Position& position : uses.definitions) definitions.emplace_back(place_as_data(position));
  Array readers;
  for (const auto& [position, kind, merge, pattern] : uses.readers) {
    Hash reader = place_as_data(position);
    reader.set("kind", kind);
    if (merge) reader.set("merge", *merge);
    if (pattern) reader.set("pattern", *pattern);
    readers.emplace_back(std::move(reader));
  }
  Array values;
  for (const auto& [answer, nodes] : uses.groups) {
    Hash group{{"outcome", answer.error ? "error" : answer.value ? "value" : "miss"}};
    if (answer.error) group.set("error", *answer.error);
    if (answer.value) group.set("value", *answer.value);
    group.set("nodes", Array(nodes.begin(), nodes.end()));
    values.emplace_back(std::move(group));
  }
  return Hash{{"key", uses.key}, {"definitions", definitions}, {"readers", readers}, {"values", values}};
}

std::string key_as_text(const KeyUses& uses, bool has_manifests) {
  std::string text = one_line(uses.key) + '\n';
  const auto add = [&](int depth, const std::string& line) {
    text += fmt::format("{:{}}{}\n", "", depth * 2, one_line(line));
  };
  add(1, uses.definitions.empty() ? "Defined nowhere" : "Defined in");
  for (const Position& position : uses.definitions) add(2, position.to_string());
  add(1, !uses.readers.empty() ? "Read by"
         : has_manifests       ? "Read by none of the code that is here"
                               : "There are no manifests to read it");
  for (const auto& [position, kind, merge, pattern] : uses.readers) {
    add(2, fmt::format("{}: {}{}{}", position.to_string(), kind, pattern ? fmt::format(" of '{}'", *pattern) : "",
                       merge ? ", merge " + formats::to_json(fleet::representable(*merge)) : ""));
  }
  add(1, "Values");
  for (const auto& [answer, nodes] : uses.groups) {
    add(2, fleet::answer_text(answer));
    add(3, fleet::nodes_in_brief(nodes, 10));
  }
  return text;
}

}  // namespace

std::string render(const Uses& uses, UsesFormat format) {
  if (format == UsesFormat::text) {
    std::vector<std::string> blocks;
    blocks.reserve(uses.keys.size());
    for (const KeyUses& key : uses.keys) blocks.push_back(key_as_text(key, uses.has_manifests));
    return printable(join(blocks, "\n"));
  }
  Array keys;
  for (const KeyUses& key : uses.keys) keys.push_back(key_as_data(key));
  Array failures;
  for (const auto& [node, message] : uses.failures) failures.emplace_back(Hash{{"node", node}, {"error", message}});
  const Hash report{{"keys", keys}, {"has_manifests", uses.has_manifests}, {"failures", failures}};
  return formats::to_pretty_json(fleet::representable(report)) + '\n';
}

}  // namespace hierax
