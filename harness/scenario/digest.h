// SHA-256 and Base64, as goldens and scenarios use them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hierax::harness {

/// SHA-256 over a sequence of fields. Two different sequences never hash the same bytes.
class Digest {
 public:
  Digest& add(std::string_view field);
  /// 64 hexadecimal digits.
  std::string hex() const;
  /// The first 16 of them, which is what goldens hold.
  std::string short_hex() const { return hex().substr(0, 16); }

 private:
  std::string bytes_;
};

std::string to_base64(std::string_view bytes);
/// Ignores white space. Nothing if the text is not Base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace hierax::harness
