#include "formats/source.h"

#include "ruby/inspect.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::formats {
namespace {

/// Whether a no-break space stands where syntax needs a space, as in text copied from a web page.
bool has_stray_no_break_space(std::string_view line) {
  const std::size_t at = line.find("\u00A0");
  return at != std::string_view::npos && (at == 0 || is_one_of(line[at - 1], " :-,"));
}

}  // namespace

std::string invisible_cause(std::string_view bytes, int error_line) {
  if (bytes.starts_with(byte_order_mark)) {
    return "the file starts with a byte-order mark, which Puppet does not skip: save it as UTF-8 without one";
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return "the file is UTF-16: save it as UTF-8 without a byte-order mark";
  }
  std::string cause;
  Cursor lines(bytes);
  for (int number = 1; number <= error_line; ++number, lines.take('\n')) {
    const std::string_view line = lines.take_until('\n');
    if (has_stray_no_break_space(line)) cause = fmt::format("line {} has a no-break space: use a plain one", number);
  }
  return cause;
}

std::uint64_t count_interpolations(std::string_view text) {
  std::uint64_t count = 0;
  for (std::size_t at = text.find("%{"); at != std::string_view::npos; at = text.find("%{", at + 2)) ++count;
  return count;
}

BackendError syntax_error(const Source& source, std::string_view message, int line, int column) {
  const std::string cause = invisible_cause(source.bytes, line);
  return BackendError(cause.empty() ? std::string(message) : fmt::format("{} ({})", message, cause),
                      {source.path, line, column});
}

std::string excerpt(const Source& source, std::string_view text, std::string_view stand_in) {
  constexpr std::size_t longest = 60;
  if (source.secret) return std::string(stand_in);
  return fmt::format("{}{}", ruby::inspect(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

}  // namespace hierax::formats
