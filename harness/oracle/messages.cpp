#include "oracle/messages.h"

#include <algorithm>
#include <vector>

#include "support/text.h"

namespace hierax::harness {
namespace {

std::string without_colours(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\x1B[1;31m", ""), "\x1B[1;33m", ""), "\x1B[0m", "");
}

}  // namespace

std::optional<std::string> logged_error(std::string_view errors) {
  const std::string plain = '\n' + without_colours(errors);
  // Puppet logs other errors too, and goes on. The last mark is Ruby's, for an exception before the application runs.
  for (const std::string_view mark :
       {"\nError: Could not run", "\nError: Could not parse application", "\nError: Could not initialize",
        "\nError: Could not prepare", "\nError: Could not get application", ":in `"}) {
    const std::size_t start = plain.find(mark);
    const std::size_t colon = start == std::string::npos ? start : plain.find(": ", start + mark.size());
    if (colon != std::string::npos) return std::string(trim(plain.substr(colon + 2)));
  }
  return std::nullopt;
}

std::vector<std::string> logged_warnings(std::string_view errors) {
  constexpr std::string_view mark = "Warning: ";
  std::vector<std::string> warnings;
  bool in_warning = false;
  for (const std::string& line : split(without_colours(errors), '\n')) {
    if (line.starts_with(mark)) warnings.push_back(line.substr(mark.size()));
    if (in_warning && line.starts_with(' ')) warnings.back() += '\n' + line;
    in_warning = line.starts_with(mark) || (in_warning && line.starts_with(' '));
  }
  return warnings;
}

std::optional<std::string> explained_error(std::string_view explanation) {
  std::vector<std::string> lines = split(trim(explanation), '\n');
  if (lines.back().starts_with("Function lookup() did not find a value for")) return std::nullopt;
  const auto first = std::ranges::find_if(lines, [](const std::string& line) {
    return !line.starts_with(' ') && !line.starts_with("Searching for") && !line.starts_with("Invalid key");
  });
  lines.erase(lines.begin(), first != lines.end() ? first : std::prev(lines.end()));
  return join(lines, "\n");
}

std::string short_message(std::string_view message) {
  constexpr std::size_t lines_kept = 3;
  std::vector<std::string> lines = split(trim(message), '\n');
  lines.resize(std::min(lines.size(), lines_kept));
  return join(lines, "\n");
}

}  // namespace hierax::harness
