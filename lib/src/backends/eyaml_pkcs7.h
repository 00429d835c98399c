#pragma once

#include <string>

#include "backends/eyaml.h"

namespace hierax::backends {

/// The Decryptor of hiera-eyaml's PKCS7 scheme. Nothing reads a key or starts OpenSSL until this is called.
std::string decrypt_pkcs7(const EncryptedToken& token, const Hash& options, Context& context);

}  // namespace hierax::backends
