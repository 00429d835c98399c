#include "oracle/messages.h"

#include <algorithm>
#include <vector>

#include "value/text.h"

namespace hierax::harness {

std::optional<std::string> logged_error(std::string_view errors) {
  const std::string plain = '\n' + replace_all(replace_all(errors, "\x1B[1;31m", ""), "\x1B[0m", "");
  constexpr std::string_view mark = "\nError: ";
  const std::size_t fatal = plain.find(concat(mark, "Could not "));
  // Ruby itself reports an exception that is raised before the application runs.
  const std::size_t start = fatal != std::string::npos ? fatal : plain.find(":in `");
  if (start == std::string::npos) return std::nullopt;
  const std::size_t colon = plain.find(": ", start + mark.size());
  return std::string(trim(plain.substr(colon == std::string::npos ? start : colon + 2)));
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

std::string stable_message(std::string_view message) {
  constexpr std::size_t lines_kept = 3;
  std::vector<std::string> lines = split(trim(message), '\n');
  lines.resize(std::min(lines.size(), lines_kept));
  std::string text = join(lines, "\n");
  constexpr std::string_view address = ":0x0";
  for (std::size_t at = text.find(address); at != std::string::npos; at = text.find(address, at)) {
    text.erase(at, text.find_first_not_of("0123456789abcdef", at + address.size()) - at);
  }
  return text;
}

}  // namespace hierax::harness
