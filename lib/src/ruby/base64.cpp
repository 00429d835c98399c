#include "ruby/base64.h"

namespace hierax::ruby {

std::string encode_base64(std::string_view bytes) {
  std::string text;
  std::size_t bits = 0;
  unsigned pending = 0;
  for (const char byte : bytes) {
    bits = (bits << 8U) | static_cast<unsigned char>(byte);
    for (pending += 8; pending >= 6; pending -= 6) text += base64_alphabet[(bits >> (pending - 6)) & 0x3FU];
  }
  if (pending > 0) text += base64_alphabet[(bits << (6 - pending)) & 0x3FU];
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string decode_base64(std::string_view text) {
  std::string bytes;
  std::size_t bits = 0;
  unsigned pending = 0;
  for (const char symbol : text) {
    // Padding counts only as the third or fourth symbol of a group.
    if (symbol == '=' && (pending == 4 || pending == 2)) break;
    const std::size_t value = base64_alphabet.find(symbol);
    if (value == std::string_view::npos) continue;
    bits = (bits << 6U) | value;
    pending += 6;
    if (pending >= 8) {
      pending -= 8;
      bytes += static_cast<char>(bits >> pending);
    }
  }
  return bytes;
}

}  // namespace hierax::ruby
