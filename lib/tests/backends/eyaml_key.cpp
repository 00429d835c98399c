#include "tests/backends/eyaml_key.h"

#include <openssl/pem.h>
#include <openssl/pkcs7.h>
#include <openssl/rsa.h>

#include <functional>
#include <stdexcept>

#include "ruby/base64.h"
#include "support/text.h"

namespace hierax::test {
namespace {

std::string written_by(const std::function<int(BIO*)>& write) {
  const std::shared_ptr<BIO> output(BIO_new(BIO_s_mem()), BIO_free);
  if (write(output.get()) != 1) throw std::runtime_error("OpenSSL failed");
  char* bytes = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(output.get(), &bytes));
  return {bytes, size};
}

}  // namespace

EyamlKey::EyamlKey() : key_(EVP_RSA_gen(1024), EVP_PKEY_free) {}

std::string EyamlKey::private_pem(const std::string& passphrase) const {
  return written_by([&](BIO* output) {
    return PEM_write_bio_PrivateKey(output, key_.get(), passphrase.empty() ? nullptr : EVP_aes_128_cbc(),
                                    reinterpret_cast<const unsigned char*>(passphrase.data()),
                                    static_cast<int>(passphrase.size()), nullptr, nullptr);
  });
}

std::string EyamlKey::public_pem() const {
  return written_by([&](BIO* output) { return PEM_write_bio_PUBKEY(output, key_.get()); });
}

std::string EyamlKey::encrypt(std::string_view plaintext) const {
  const std::shared_ptr<X509> certificate(X509_new(), X509_free);
  X509_set_pubkey(certificate.get(), key_.get());
  const std::shared_ptr<STACK_OF(X509)> recipients(sk_X509_new_null(), [](auto* stack) { sk_X509_free(stack); });
  sk_X509_push(recipients.get(), certificate.get());

  const std::shared_ptr<BIO> input(BIO_new_mem_buf(plaintext.data(), static_cast<int>(plaintext.size())), BIO_free);
  const std::shared_ptr<PKCS7> envelope(PKCS7_encrypt(recipients.get(), input.get(), EVP_aes_256_cbc(), PKCS7_BINARY),
                                        PKCS7_free);
  const std::string der = written_by([&](BIO* output) { return i2d_PKCS7_bio(output, envelope.get()); });
  return fmt::format("ENC[PKCS7,{}]", ruby::encode_base64(der));
}

}  // namespace hierax::test
