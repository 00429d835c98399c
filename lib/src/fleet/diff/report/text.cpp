// A diff for people: as text, and as Markdown for a pull request.
#include <algorithm>
#include <map>
#include <set>

#include "fleet/answers/color.h"
#include "fleet/answers/values.h"
#include "fleet/answers/wording.h"
#include "fleet/diff/differences.h"
#include "fleet/diff/report/json.h"
#include "formats/json_writer.h"
#include "hierax/fleet_diff.h"
#include "support/text.h"

namespace hierax {
namespace {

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

/// Changes as a reader sees them. Nodes share a block when the same lines describe their change, even if the rest of
/// their merged values differs.
struct Block {
  std::string title;
  std::vector<std::string> lines;
  std::set<std::string> nodes;
  std::optional<std::set<std::string>> readers;
};

Block block_of(const Change& change) {
  Block block{.title = change.merge ? fmt::format("{} (merge {})", change.key, value_text(*change.merge)) : change.key};
  if (change.runtime) block.title += fmt::format(" (only on {})", to_string(*change.runtime));
  for (const Difference& difference : change.differences) add_difference_lines(change.key, difference, block.lines);
  if (block.lines.empty()) {
    block.lines = {fmt::format("- {}: {}", change.key, fleet::answer_text(change.old_answer)),
                   fmt::format("+ {}: {}", change.key, fleet::answer_text(change.new_answer))};
  }
  return block;
}

/// One unreadable file fails every key of its nodes. An error that reaches more keys than this is shown once.
constexpr std::size_t most_keys_for_one_error = 5;

std::vector<Block> blocks_of(const Diff& diff) {
  std::map<std::string, std::set<std::string>> keys_by_error_line;
  const auto error_line = [](const Change& change) {
    if (change.new_answer.error) return fmt::format("+ {}", fleet::answer_text(change.new_answer));
    return change.old_answer.error ? fmt::format("- {}", fleet::answer_text(change.old_answer)) : "";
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
    Block& shared = blocks[entry->second];
    shared.nodes.insert(change.nodes.begin(), change.nodes.end());
    if (change.read_by && !shared.readers) shared.readers.emplace();
    if (change.read_by) shared.readers->insert(change.read_by->begin(), change.read_by->end());
  }
  return blocks;
}

/// The definitions of one file that are unknown for one reason share a block.
std::vector<Block> unknown_blocks_of(const Diff& diff) {
  std::vector<Block> blocks;
  std::map<std::pair<std::string, std::string>, std::size_t> index_by_cause;
  for (const auto& [file, key, reason, old_value, new_value] : diff.unknown) {
    const auto [entry, is_new] = index_by_cause.emplace(std::pair(file, reason), blocks.size());
    if (is_new) blocks.push_back({file, {"? " + reason}});
    std::vector<std::string>& lines = blocks[entry->second].lines;
    std::vector<Difference> differences{{.old_value = old_value, .new_value = new_value}};
    if (old_value && new_value && !identical(*old_value, *new_value))
      differences = fleet::differences_between(*old_value, *new_value, false);
    for (const Difference& difference : differences) add_difference_lines(key.value_or("commit"), difference, lines);
  }
  return blocks;
}

std::vector<std::string> no_effect_lines(const Diff& diff) {
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> keys_by_cause;
  for (const ChangedDefinition& definition : diff.no_effect) {
    keys_by_cause[{definition.file, definition.reason}].push_back(definition.key.value_or("the whole file"));
  }
  std::vector<std::string> lines;
  lines.reserve(keys_by_cause.size());
  for (const auto& [cause, keys] : keys_by_cause) {
    lines.push_back(fmt::format("= {}: {}: {}", cause.first, join(keys, ", "), cause.second));
  }
  return lines;
}

std::string compared_nodes(const Diff& diff) {
  if (diff.stand_ins.empty()) return count_of(diff.nodes, "node");
  const std::string stand_ins = count_of(diff.stand_ins.size(), "stand-in");
  return diff.nodes == 0 ? stand_ins : fmt::format("{} and {}", count_of(diff.nodes, "node"), stand_ins);
}

std::string diff_summary(const Diff& diff) {
  std::set<std::string_view> keys;
  std::set<std::string_view> nodes;
  for (const Change& change : diff.changes) {
    keys.insert(change.key);
    nodes.insert(change.nodes.begin(), change.nodes.end());
  }
  std::set<std::string_view> failed;
  for (const NodeFailure& failure : diff.failures) failed.insert(failure.node);

  std::vector<std::string> sentences;
  if (!failed.empty())
    sentences.push_back(fmt::format("{} could not be compared in full.", count_of(failed.size(), "node")));
  if (!keys.empty()) {
    sentences.push_back(
        fmt::format("{} changed on {} of {}.", count_of(keys.size(), "key"), nodes.size(), compared_nodes(diff)));
  }
  if (!diff.unknown.empty())
    sentences.push_back(fmt::format("The effect of {} is unknown.", count_of(diff.unknown.size(), "change")));
  if (diff.is_clean()) sentences.push_back(fmt::format("No changes on {}.", compared_nodes(diff)));
  if (!failed.empty() && keys.empty() && diff.unknown.empty()) sentences.emplace_back("The rest shows no changes.");
  return join(sentences, " ");
}

std::string nodes_of(const Block& block) {
  constexpr std::size_t most_names = 10;
  return one_line(fleet::nodes_in_brief({block.nodes.begin(), block.nodes.end()}, most_names));
}

/// Nothing is said where all nodes read the key, or where there are no manifests to tell.
void add_readers(Block& block) {
  if (!block.readers || block.readers->size() == block.nodes.size()) return;
  block.lines.push_back(block.readers->empty()
                            ? "# the manifests of none of them read it"
                            : "# read by " + fleet::nodes_in_brief({block.readers->begin(), block.readers->end()}));
}

/// Each line of a block starts with a mark of ours.
fleet::Color color_of_mark(char mark) {
  using enum fleet::Color;
  return mark == '-' ? red : mark == '+' ? green : mark == '?' ? yellow : faint;
}

std::string diff_as_text(const Diff& diff, const TextStyle& style) {
  std::string text;
  const auto add_paragraph = [&](const std::string& heading, const std::vector<std::string>& lines) {
    text += fleet::painted(printable(one_line(heading)), fleet::Color::bold, style) + '\n';
    for (const std::string& line : lines) {
      text += fmt::format("  {}\n", fleet::painted(printable(one_line(line)), color_of_mark(line.front()), style));
    }
    text += '\n';
  };
  for (Block& block : blocks_of(diff)) {
    add_readers(block);
    add_paragraph(fmt::format("{} on {}", block.title, nodes_of(block)), block.lines);
  }
  for (const Block& block : unknown_blocks_of(diff)) add_paragraph("Unknown effect: " + block.title, block.lines);
  if (!diff.no_effect.empty()) add_paragraph("No effect:", no_effect_lines(diff));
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
  // What is unknown comes first, since it is what a reviewer must judge alone.
  std::vector<std::string> sections;
  for (const Block& block : unknown_blocks_of(diff)) {
    sections.push_back(fmt::format("\n#### Unknown effect: {}\n\n{}", code_span(block.title), fenced(block.lines)));
  }
  for (Block& block : blocks_of(diff)) {
    add_readers(block);
    block.lines.insert(block.lines.begin(), fmt::format("# {}", nodes_of(block)));
    sections.push_back(fmt::format("\n#### {} on {}\n\n{}", code_span(block.title),
                                   count_of(block.nodes.size(), "node"), fenced(block.lines)));
  }
  if (!diff.no_effect.empty()) sections.push_back("\n#### No effect\n\n" + fenced(no_effect_lines(diff)));
  std::size_t shown = 0;
  while (shown < sections.size() && text.size() + sections[shown].size() <= markdown_size) text += sections[shown++];
  if (shown == sections.size()) return text;
  return fmt::format("{}\n**{} did not fit.** Run `hierax diff` to see them all.\n", text,
                     count_of(sections.size() - shown, "more change"));
}

}  // namespace

std::string render(const Diff& diff, DiffFormat format, const TextStyle& style) {
  if (format == DiffFormat::json) return formats::to_pretty_json(fleet::diff_as_data(diff)) + '\n';
  return format == DiffFormat::markdown ? printable(diff_as_markdown(diff)) : diff_as_text(diff, style);
}

}  // namespace hierax
