#include <algorithm>
#include <map>
#include <set>

#include "fleet/answers/values.h"
#include "fleet/answers/wording.h"
#include "formats/json_writer.h"
#include "hierax/fleet_diff.h"
#include "support/text.h"

namespace hierax {
namespace {

std::string_view outcome_name(const Answer& answer) {
  if (answer.error) return "error";
  return answer.value ? "value" : "miss";
}

Value answer_as_json(const Answer& answer) {
  return answer.error ? Hash{{"error", *answer.error}} : answer.value.value_or(Value());
}

Value change_as_json(const Change& change) {
  Array differences;
  for (const Difference& difference : change.differences) {
    Hash entry{{"path", difference.path}};
    if (difference.old_value) entry.set(difference.reordered ? "old_order" : "old", *difference.old_value);
    if (difference.new_value) entry.set(difference.reordered ? "new_order" : "new", *difference.new_value);
    differences.emplace_back(std::move(entry));
  }
  return Hash{{"key", change.key},
              {"nodes", Array(change.nodes.begin(), change.nodes.end())},
              {"old", answer_as_json(change.old_answer)},
              {"new", answer_as_json(change.new_answer)},
              {"old_outcome", outcome_name(change.old_answer)},
              {"new_outcome", outcome_name(change.new_answer)},
              {"differences", std::move(differences)}};
}

std::string diff_as_json(const Diff& diff) {
  Array changes;
  for (const Change& change : diff.changes) changes.push_back(change_as_json(change));
  Array failures;
  for (const auto& [node, message] : diff.failures) failures.emplace_back(Hash{{"node", node}, {"error", message}});
  const Hash report{{"changes", std::move(changes)}, {"failures", std::move(failures)}, {"nodes_compared", diff.nodes}};
  return fmt::format("{}\n", formats::to_pretty_json(fleet::representable(report)));
}

/// The start of the character that the byte at `position` belongs to.
std::size_t character_start(std::string_view text, std::size_t position) {
  while (position > 0 && position < text.size() && (static_cast<unsigned char>(text[position]) & 0xC0U) == 0x80U) {
    --position;
  }
  return position;
}

std::string cut_to(std::string_view text, std::size_t most) {
  return text.size() <= most ? std::string(text) : fmt::format("{}...", text.substr(0, character_start(text, most)));
}

/// Drops most of what two long texts have in common at each end, so that the change in them can be seen.
void keep_what_differs(std::string& before, std::string& after) {
  constexpr std::size_t context = 40;
  if (std::min(before.size(), after.size()) <= 3 * context) return;
  const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const auto common_end = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
  const std::size_t tail = std::min(common_end, std::min(before.size(), after.size()) - head);
  for (std::string* text : {&before, &after}) {
    if (tail > context) *text = cut_to(*text, text->size() - tail + context);
    if (head > context) text->replace(0, character_start(*text, head - context), "...");
  }
}

std::string value_text(const Value& value) {
  return formats::to_json(fleet::representable(value));
}

void add_difference_lines(const std::string& key, const Difference& difference, std::vector<std::string>& lines) {
  const std::string label =
      fmt::format("{}{}{}", key, fleet::dotted(difference.path), difference.reordered ? " (order of keys): " : ": ");
  const auto& [path, old_value, new_value, reordered] = difference;
  std::string before = old_value ? value_text(*old_value) : "";
  std::string after = new_value ? value_text(*new_value) : "";
  keep_what_differs(before, after);
  if (old_value && new_value && old_value->type_name() != new_value->type_name()) {
    before += fmt::format(" ({})", old_value->type_name());
    after += fmt::format(" ({})", new_value->type_name());
  }
  if (old_value) lines.push_back(fmt::format("- {}{}", label, before));
  if (new_value) lines.push_back(fmt::format("+ {}{}", label, after));
}

std::string answer_text(const Answer& answer) {
  if (answer.error) return fmt::format("(error) {}", *answer.error);
  return answer.value ? value_text(*answer.value) : "(not found)";
}

/// Changes as a reader sees them. Nodes share a block when the same lines describe their change, even if the rest of
/// their merged values differs.
struct Block {
  std::string title;
  std::vector<std::string> lines;
  std::set<std::string> nodes;
};

Block block_of(const Change& change) {
  Block block{.title = change.key};
  for (const Difference& difference : change.differences) add_difference_lines(change.key, difference, block.lines);
  if (block.lines.empty()) {
    block.lines = {fmt::format("- {}: {}", change.key, answer_text(change.old_answer)),
                   fmt::format("+ {}: {}", change.key, answer_text(change.new_answer))};
  }
  return block;
}

/// One unreadable file fails every key of its nodes. An error that reaches more keys than this is shown once.
constexpr std::size_t most_keys_for_one_error = 5;

std::vector<Block> blocks_of(const Diff& diff) {
  std::map<std::string, std::set<std::string>> keys_by_error_line;
  const auto error_line = [](const Change& change) {
    if (change.new_answer.error) return fmt::format("+ {}", answer_text(change.new_answer));
    return change.old_answer.error ? fmt::format("- {}", answer_text(change.old_answer)) : "";
  };
  for (const Change& change : diff.changes) keys_by_error_line[error_line(change)].insert(change.key);

  std::vector<Block> blocks;
  std::map<std::vector<std::string>, std::size_t> index_by_lines;
  for (const Change& change : diff.changes) {
    const std::string error = error_line(change);
    const std::size_t keys = keys_by_error_line[error].size();
    Block block =
        !error.empty() && keys > most_keys_for_one_error
            ? Block{fmt::format("{}{}", keys, error.front() == '+' ? " keys fail" : " keys no longer fail"), {error}}
            : block_of(change);
    const auto [entry, is_new] = index_by_lines.emplace(block.lines, blocks.size());
    if (is_new) blocks.push_back(std::move(block));
    blocks[entry->second].nodes.insert(change.nodes.begin(), change.nodes.end());
  }
  return blocks;
}

std::string change_summary(const Diff& diff) {
  if (diff.changes.empty()) return fmt::format("No changes on {}.", count_of(diff.nodes, "node"));
  std::set<std::string_view> keys;
  std::set<std::string_view> nodes;
  for (const Change& change : diff.changes) {
    keys.insert(change.key);
    nodes.insert(change.nodes.begin(), change.nodes.end());
  }
  return fmt::format("{} changed on {} of {}.", count_of(keys.size(), "key"), nodes.size(),
                     count_of(diff.nodes, "node"));
}

std::string diff_summary(const Diff& diff) {
  std::set<std::string_view> failed;
  for (const NodeFailure& failure : diff.failures) failed.insert(failure.node);
  if (failed.empty()) return change_summary(diff);
  return fmt::format("{} could not be compared in full. {}", count_of(failed.size(), "node"),
                     diff.changes.empty() ? "The rest shows no changes." : change_summary(diff));
}

std::string nodes_of(const Block& block) {
  constexpr std::size_t most_names = 10;
  return one_line(fleet::nodes_in_brief({block.nodes.begin(), block.nodes.end()}, most_names));
}

std::string diff_as_text(const Diff& diff) {
  std::string text;
  for (const Block& block : blocks_of(diff)) {
    text += fmt::format("{} on {}\n", one_line(block.title), nodes_of(block));
    for (const std::string& line : block.lines) text += fmt::format("  {}\n", one_line(line));
    text += '\n';
  }
  return fmt::format("{}{}\n", text, diff_summary(diff));
}

// GitHub refuses a comment of more than 65,536 characters.
constexpr std::size_t markdown_size = 60'000;
constexpr std::size_t markdown_line_size = 400;
constexpr std::size_t markdown_block_lines = 40;

std::string code_span(std::string_view text) {
  const std::string content = cut_to(one_line(text), markdown_line_size);
  std::string fence = "`";
  while (content.find(fence) != std::string::npos) fence += '`';
  const char* padding = fence.size() > 1 || content.empty() ? " " : "";
  return fmt::format("{}{}{}{}{}", fence, padding, content, padding, fence);
}

/// No line can end the fence, since each is escaped to one line and starts with a mark of ours.
std::string fenced(const std::vector<std::string>& lines) {
  std::string text = "```diff\n";
  for (std::size_t index = 0; index < std::min(lines.size(), markdown_block_lines); ++index) {
    text += fmt::format("{}\n", cut_to(one_line(lines[index]), markdown_line_size));
  }
  if (lines.size() > markdown_block_lines) {
    text += fmt::format("# {}\n", count_of(lines.size() - markdown_block_lines, "more line"));
  }
  return fmt::format("{}```\n", text);
}

std::string diff_as_markdown(const Diff& diff) {
  std::string text = fmt::format("### Hiera data\n\n{}\n", diff_summary(diff));
  if (!diff.failures.empty()) {
    std::vector<std::string> lines = fleet::describe_failures(diff.failures);
    for (std::string& line : lines) line.insert(0, "! ");
    text += fmt::format("\n{}", fenced(lines));
  }
  std::vector<Block> blocks = blocks_of(diff);
  std::size_t shown = 0;
  for (Block& block : blocks) {
    block.lines.insert(block.lines.begin(), fmt::format("# {}", nodes_of(block)));
    const std::string section = fmt::format("\n#### {} on {}\n\n{}", code_span(block.title),
                                            count_of(block.nodes.size(), "node"), fenced(block.lines));
    if (text.size() + section.size() > markdown_size) break;
    text += section;
    ++shown;
  }
  if (shown == blocks.size()) return text;
  return fmt::format("{}\n**{} did not fit.** Run `hierax diff` to see them all.\n", text,
                     count_of(blocks.size() - shown, "more change"));
}

}  // namespace

std::string render(const Diff& diff, DiffFormat format) {
  if (format == DiffFormat::json) return diff_as_json(diff);
  return format == DiffFormat::markdown ? diff_as_markdown(diff) : diff_as_text(diff);
}

}  // namespace hierax
