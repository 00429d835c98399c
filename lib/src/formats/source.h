// The text that a parser reads, and the errors that parsers share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/surroundings.h"
#include "hierax/warning.h"
#include "support/utf8.h"

namespace hierax::formats {

/// Text to parse, and what a parser needs to report on it.
struct Source {
  std::string_view bytes;
  std::string path;
  Limits limits;
  WarningHandler warn;
  /// The text was decrypted, so no error or warning may quote any of it.
  bool secret = false;
  Runtime runtime = Runtime::mri;

  /// Whether it is long enough for its interpolations to reach `limits.file_values`. If not, nobody need count them.
  bool is_long() const { return bytes.size() > limits.file_values; }
};

/// How many `%{` the text has. A string is split at each when it is made, which takes as much memory as a value.
std::uint64_t count_interpolations(std::string_view text);

/// Moves a line and column past some text.
inline void advance_position(std::string_view text, int& line, int& column) {
  for (const char byte : text) {
    if (byte == '\n') {
      ++line;
      column = 1;
    } else if (!is_continuation_byte(byte)) {
      ++column;
    }
  }
}

/// The error for text that does not parse. It also names a byte-order mark, UTF-16 or a no-break space, which
/// editors do not show.
BackendError syntax_error(const Source& source, std::string_view message, int line, int column = 0);

/// What syntax_error names as the invisible cause of an error at that line, or "".
std::string invisible_cause(std::string_view bytes, int error_line);

/// `text` in quotes and cut short if it is long, or `stand_in` when the source is secret.
std::string excerpt(const Source& source, std::string_view text, std::string_view stand_in);

}  // namespace hierax::formats
