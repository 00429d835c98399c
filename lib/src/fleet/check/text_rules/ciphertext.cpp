#include "fleet/check/text_rules/ciphertext.h"

#include "support/cursor.h"

namespace hierax::fleet::lint {

std::vector<CiphertextStart> ciphertext_starts(std::string_view text) {
  constexpr std::string_view opening = "ENC[";
  std::vector<CiphertextStart> starts;
  for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
    const std::string_view inside = text.substr(at + opening.size());
    Cursor cursor(inside);
    const std::string_view scheme =
        cursor.take_while([](char byte) { return is_digit(byte) || byte == '_' || (byte >= 'A' && byte <= 'Z'); });
    if (scheme.size() >= 3 && cursor.take(',')) {
      starts.push_back({scheme, cursor.rest()});
    } else if (inside.starts_with("MII")) {
      starts.push_back({"PKCS7", inside});
    }
  }
  return starts;
}

}  // namespace hierax::fleet::lint
