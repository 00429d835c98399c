// Converts UTF-16 to UTF-8. Windows PowerShell saves redirected output as UTF-16, with a byte-order mark.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace hierax {

bool starts_with_utf16_mark(std::string_view bytes);

/// Converts a text that starts with the mark, a piece at a time. Throws IoError, naming `path`, if it is malformed.
class Utf16Decoder {
 public:
  explicit Utf16Decoder(std::string path);

  /// A character may be split between two pieces.
  std::string decode(std::string_view piece, bool is_last);

 private:
  std::string path_;
  std::unique_ptr<void, int (*)(void*)> converter_;
  std::string pending_;
};

/// The text as UTF-8 if it starts with the mark, and otherwise as it is.
std::string as_utf8(std::string bytes, const std::string& path);

}  // namespace hierax
