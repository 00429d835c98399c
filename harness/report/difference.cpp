#include "report/difference.h"

#include <algorithm>

#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using Lines = std::vector<std::string>;

Lines escaped_lines(std::string_view text) {
  Lines lines = split(text, '\n');
  for (std::string& line : lines) line = one_line(line);
  return lines;
}

Lines answer_lines(const Answer& answer, bool spread) {
  std::string text = describe(answer);
  if (spread && answer.value) {
    constexpr std::size_t levels = 20;
    const std::string compact = to_json(*answer.value);
    text.replace(text.find(compact), compact.size(), to_indented_json(*answer.value, levels));
  }
  return escaped_lines(text);
}

// Finds the nearest pair of equal lines, which is quick and nearly always what a person would pick.
std::pair<std::size_t, std::size_t> next_match(const Lines& first, std::size_t left, const Lines& second,
                                               std::size_t right) {
  constexpr std::size_t reach = 100;
  for (std::size_t distance = 0; distance < reach; ++distance) {
    for (std::size_t skipped = 0; skipped <= distance; ++skipped) {
      const std::size_t one = left + skipped;
      const std::size_t other = right + distance - skipped;
      if (one < first.size() && other < second.size() && first[one] == second[other]) return {one, other};
    }
  }
  return {first.size(), second.size()};
}

}  // namespace

std::vector<DifferenceLine> compare_answers(const Answer& first, const Answer& second) {
  constexpr std::size_t short_value = 100;
  const auto is_long = [](const Answer& answer) { return answer.value && to_json(*answer.value).size() > short_value; };
  const bool spread = is_long(first) || is_long(second);
  const Lines before = answer_lines(first, spread);
  const Lines after = answer_lines(second, spread);
  std::vector<DifferenceLine> lines;
  for (std::size_t left = 0, right = 0; left < before.size() || right < after.size(); ++left, ++right) {
    const auto [one, other] = next_match(before, left, after, right);
    while (left < one) lines.push_back({'-', before[left++]});
    while (right < other) lines.push_back({'+', after[right++]});
    if (one < before.size()) lines.push_back({' ', before[one]});
  }
  return lines;
}

bool is_near_difference(const std::vector<DifferenceLine>& lines, std::size_t index) {
  constexpr std::size_t context = 3;
  const DifferenceLine* from = lines.data() + index - std::min(index, context);
  const DifferenceLine* to = lines.data() + std::min(lines.size(), index + context + 1);
  return std::any_of(from, to, [](const DifferenceLine& line) { return line.side != ' '; });
}

std::string difference_text(const Answer& first, const Answer& second, std::string_view indent) {
  const std::vector<DifferenceLine> lines = compare_answers(first, second);
  std::string text;
  bool skipping = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const bool near = is_near_difference(lines, index);
    if (near) text += fmt::format("{}{} {}\n", indent, lines[index].side, lines[index].text);
    if (!near && !skipping) text += fmt::format("{}  ...\n", indent);
    skipping = !near;
  }
  return text;
}

std::string indented_description(const Answer& answer, std::string_view indent) {
  return join(escaped_lines(describe(answer)), fmt::format("\n{}", indent));
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most_named = 5;
  const std::size_t more = names.size() - std::min(names.size(), most_named);
  names.resize(names.size() - more);
  return join(names, ", ") + (more == 0 ? "" : fmt::format(" and {} more", more));
}

}  // namespace hierax::harness
