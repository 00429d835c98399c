#include "scenario/digest.h"

#include <algorithm>
#include <array>

#include "backends/libcrypto.h"
#include "ruby/base64.h"
#include "support/text.h"

namespace hierax::harness {

Digest& Digest::add(std::string_view field) {
  bytes_ += fmt::format("{}:{}", field.size(), field);
  return *this;
}

std::string Digest::hex() const {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> sum{};
  backends::Libcrypto::system().sha256(reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size(),
                                       sum.data());
  std::string text;
  for (const unsigned char byte : sum) text += fmt::format("{:02x}", byte);
  return text;
}

std::string to_base64(std::string_view bytes) {
  return ruby::encode_base64(bytes);
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed,
                [](char character) { return std::string_view(" \t\r\n").find(character) != std::string_view::npos; });
  // Ruby's decoder skips whatever is not Base64, so that is ruled out first.
  const std::size_t digits = std::min(packed.find_first_not_of(ruby::base64_alphabet), packed.size());
  const std::string_view padding = std::string_view(packed).substr(digits);
  if (packed.size() % 4 != 0 || !std::string_view("==").starts_with(padding)) return std::nullopt;
  return ruby::decode_base64(packed);
}

}  // namespace hierax::harness
