// Tells the start of an encrypted block from text that only looks like one.
#pragma once

#include <string_view>
#include <vector>

namespace hierax::fleet::lint {

struct CiphertextStart {
  /// Such as "PKCS7" or "GPG".
  std::string_view scheme;
  /// The rest of the text, from the block's base64 on.
  std::string_view rest;
};

/// Each "ENC[SCHEME," in the text, and each "ENC[" before the base64 of a PKCS7 message.
std::vector<CiphertextStart> ciphertext_starts(std::string_view text);

}  // namespace hierax::fleet::lint
