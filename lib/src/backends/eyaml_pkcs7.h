// Decrypts hiera-eyaml's PKCS7 values.
#pragma once

#include <string>

#include "backends/eyaml.h"

namespace hierax::backends {

/// The Decryptor of hiera-eyaml's PKCS7 scheme. Nothing reads a key or loads OpenSSL until this is called.
std::string decrypt_pkcs7(const EncryptedToken& token, const Hash& options, Context& context);

/// Whether the private key that a level's options name is on this machine. It is not read.
/// Throws BackendError for an option that is not a string.
bool has_private_key(const Hash& options, const Surroundings& surroundings);

}  // namespace hierax::backends
