#include "scenario/digest.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>

#include "support/text.h"

namespace hierax::harness {
namespace {

const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

Digest& Digest::add(std::string_view field) {
  bytes_ += fmt::format("{}:{}", field.size(), field);
  return *this;
}

std::string Digest::hex() const {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> sum{};
  SHA256(unsigned_bytes(bytes_), bytes_.size(), sum.data());
  std::string text;
  for (const unsigned char byte : sum) text += fmt::format("{:02x}", byte);
  return text;
}

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  const int size = EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), unsigned_bytes(bytes),
                                   static_cast<int>(bytes.size()));
  text.resize(static_cast<std::size_t>(size));
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char character) { return character == ' ' || character == '\n'; });
  std::string bytes(packed.size(), '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()), unsigned_bytes(packed),
                                   static_cast<int>(packed.size()));
  if (size < 0) return std::nullopt;
  // OpenSSL counts the padding as data.
  const int padding = static_cast<int>(packed.ends_with('=')) + static_cast<int>(packed.ends_with("=="));
  bytes.resize(static_cast<std::size_t>(size - padding));
  return bytes;
}

}  // namespace hierax::harness
