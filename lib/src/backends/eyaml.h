// The backend `eyaml_lookup_key`.
#pragma once

#include <functional>
#include <string>

#include "hierax/backend.h"

namespace hierax::backends {

/// One `ENC[SCHEME,...]`.
struct EncryptedToken {
  /// As written, or "PKCS7" if it is left out.
  std::string scheme;
  /// Decoded from base64.
  std::string ciphertext;
};

/// Gives the text that stands for a token. Throws BackendError, to which the caller adds the key, file and line.
using Decryptor = std::function<std::string(const EncryptedToken& token, const Hash& options, Context& context)>;

/// `eyaml_lookup_key`, decrypting PKCS7 with the private key that the hierarchy entry's options name.
Backend eyaml_backend();

/// `eyaml_lookup_key` with another way to decrypt, whose results get `marks`.
Backend eyaml_backend(Decryptor decrypt, Value::Marks marks = Value::secret);

/// `eyaml_lookup_key` without keys: each token of any scheme becomes "<secret 0123456789abcdef>", whose digits
/// change when the ciphertext does.
Backend eyaml_placeholder_backend();

}  // namespace hierax::backends
