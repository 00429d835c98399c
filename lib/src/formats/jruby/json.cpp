#include "formats/jruby/json.h"

#include "support/cursor.h"
#include "support/text.h"

namespace hierax::formats::jruby {
namespace {

// `third_digits` tells the first half of a pair, \uD800 to \uDBFF, from the second.
bool starts_with_surrogate(std::string_view text, std::string_view third_digits) {
  return text.size() >= 6 && text.starts_with("\\u") && is_one_of(text[2], "dD") && is_one_of(text[3], third_digits);
}

}  // namespace

std::optional<BackendError> json_encoding_fault(const Source& source) {
  if (source.bytes.find("\\u") == std::string_view::npos && is_valid_utf8(source.bytes)) return std::nullopt;
  bool in_string = false;
  for (std::string_view rest = source.bytes; !rest.empty();) {
    const std::optional<Character> character = decode_utf8(rest);
    if (starts_with_surrogate(rest, "89abAB") && starts_with_surrogate(rest.substr(6), "cdefCDEF")) {
      rest.remove_prefix(12);
      continue;
    }
    const bool is_half = starts_with_surrogate(rest, "89abcdefABCDEF");
    if (in_string && (!character || is_half)) {
      Position place{source.path, 1, 1};
      advance_position(source.bytes.substr(0, source.bytes.size() - rest.size()), place.line, place.column);
      return BackendError(fmt::format("invalid JSON on JRuby: a string {}",
                                      is_half ? "holds half a surrogate pair" : "is not valid UTF-8"),
                          place);
    }
    if (rest.front() == '"') in_string = !in_string;
    const bool escapes_ascii = rest.front() == '\\' && rest.size() > 1 && is_ascii(rest[1]);
    rest.remove_prefix(escapes_ascii ? 2 : character ? character->size : 1);
  }
  return std::nullopt;
}

}  // namespace hierax::formats::jruby
