#include "value/template.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "support/stack.h"
#include "support/utf8.h"

namespace hierax {
namespace {

bool expands_to_nothing(std::string_view text) {
  constexpr std::array<std::string_view, 6> forms{"", "::", "\"\"", "''", "\"::\"", "'::'"};
  return text.size() <= 4 && std::ranges::find(forms, text) != forms.end();
}

// Puppet's pattern for a call is anchored to lines, so in an expression of several lines any one may be the call.
void read_expression(Template::Part& part) {
  if (expands_to_nothing(part.written)) return;
  part.argument = part.written;
  if (part.written.find('(') == std::string_view::npos) return;
  for (std::string_view line = part.written;; line.remove_prefix(line.find('\n') + 1)) {
    const auto* word_end = std::ranges::find_if(
        line, [](unsigned char character) { return std::isalnum(character) == 0 && character != '_'; });
    const std::string_view function(line.begin(), word_end);
    const std::string_view call = line.substr(function.size());
    if (!function.empty() && (call.starts_with("('") || call.starts_with("(\""))) {
      const std::size_t closing = call.find(call[1], 2);
      const std::string_view tail = closing == std::string_view::npos ? "" : call.substr(closing + 1);
      if (closing > 2 && (tail == ")" || tail.starts_with(")\n"))) {
        part.function = function;
        part.argument = call.substr(2, closing - 2);
        return;
      }
    }
    if (line.find('\n') == std::string_view::npos) return;
  }
}

}  // namespace

Template::Template(std::string_view text) : rest_(text), is_utf8_(is_valid_utf8(text)) {
  for (std::size_t opening = rest_.find("%{"); opening != std::string_view::npos; opening = rest_.find("%{")) {
    const std::size_t closing = rest_.find('}', opening);
    if (closing == std::string_view::npos) return;
    parts_.push_back({rest_.substr(0, opening), strip_as_ruby(rest_.substr(opening + 2, closing - opening - 2))});
    read_expression(parts_.back());
    rest_.remove_prefix(closing + 1);
  }
}

void for_each_interpolation(const Value& value,
                            const std::function<void(const Template::Part&, const Value& text)>& visit) {
  if (!value.contains_interpolation()) return;
  check_stack_room();
  if (value.is_string()) {
    for (const Template::Part& part : value.as_template().parts()) visit(part, value);
  } else if (value.is_array()) {
    for (const Value& element : value.as_array()) for_each_interpolation(element, visit);
  } else {
    for (const auto& [key, member] : value.as_hash()) {
      for_each_interpolation(key, visit);
      for_each_interpolation(member, visit);
    }
  }
}

std::string_view strip_as_ruby(std::string_view text) {
  const auto is_white = [](char character) {
    return character == ' ' || character == 0 || (character >= '\t' && character <= '\r');
  };
  while (!text.empty() && is_white(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace hierax
