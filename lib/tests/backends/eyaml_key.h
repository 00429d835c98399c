// A throwaway key pair that encrypts values as hiera-eyaml does.
#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>
#include <string_view>

namespace hierax::test {

/// A new RSA key, small enough to make in no time.
class EyamlKey {
 public:
  EyamlKey();

  std::string private_pem(const std::string& passphrase = "") const;
  std::string public_pem() const;
  /// `ENC[PKCS7,...]`, as `eyaml encrypt` writes it.
  std::string encrypt(std::string_view plaintext) const;

 private:
  std::shared_ptr<EVP_PKEY> key_;
};

}  // namespace hierax::test
