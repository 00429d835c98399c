#include "formats/source.h"

#include "ruby/inspect.h"
#include "value/text.h"

namespace hierax::formats {

BackendError syntax_error(const Source& source, std::string_view message, int line) {
  std::string_view cause;
  if (source.bytes.starts_with(byte_order_mark)) {
    cause = " (the file starts with a byte-order mark, which Puppet does not skip: save it as UTF-8 without one)";
  } else if (source.bytes.starts_with("\xFF\xFE") || source.bytes.starts_with("\xFE\xFF")) {
    cause = " (the file is UTF-16: save it as UTF-8 without a byte-order mark)";
  }
  return BackendError(concat(message, cause), {source.path, line});
}

std::string excerpt(const Source& source, std::string_view text, std::string_view stand_in) {
  constexpr std::size_t longest = 60;
  if (source.secret) return std::string(stand_in);
  return concat(ruby::inspect(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

}  // namespace hierax::formats
