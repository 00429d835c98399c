#include "backends/eyaml_pkcs7.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs7.h>
#include <strings.h>

#include <mutex>

#include "backends/data_file.h"
#include "hierax/error.h"
#include "ruby/base64.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::backends {
namespace {

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Free), Free>>;
using Bio = Owned<BIO, BIO_free>;
using PrivateKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using Envelope = Owned<PKCS7, PKCS7_free>;

struct KeyText {
  std::string bytes;
  /// Such as "the file keys/private.pem".
  std::string origin;
};

/// Null for an option that is absent, undef or false.
const std::string* key_option(const Hash& options, std::string_view name) {
  const Value* value = options.find(name);
  if (value == nullptr || !value->is_truthy()) return nullptr;
  if (!value->is_string()) throw BackendError(fmt::format("the option {} must be a string", name));
  return &value->as_string();
}

KeyText read_key_variable(const std::string& name, const Context& context) {
  std::optional<std::string> text = context.surroundings().variable(name);
  if (!text) throw BackendError(fmt::format("the environment variable {} with the private key is not set", name));
  return {std::move(*text), fmt::format("the environment variable {}", name)};
}

// Through the site's cache, so that `confine_to` applies and a replaced key is noticed.
KeyText read_key_file(const std::string& name, Context& context) {
  const std::string path = context.surroundings().absolute(name);
  try {
    const Value bytes = context.cached_file_data(path, [](std::string_view text) { return Value(text); }, "key");
    return {bytes.as_string(), fmt::format("the file {}", path)};
  } catch (const BackendError& error) {
    throw BackendError(fmt::format("the private key {}", error.what()));
  }
}

KeyText read_key_text(const Hash& options, Context& context) {
  // hiera-eyaml 4.2.0 does not know the base64 option, so while its variable is unset the other two must work.
  const std::string* encoded = key_option(options, "pkcs7_b64_private_key_env_var");
  if (encoded != nullptr && context.surroundings().variable(*encoded)) {
    KeyText key = read_key_variable(*encoded, context);
    return {ruby::decode_base64(key.bytes), std::move(key.origin)};
  }
  if (const std::string* name = key_option(options, "pkcs7_private_key_env_var"))
    return read_key_variable(*name, context);
  if (const std::string* name = key_option(options, "pkcs7_private_key")) return read_key_file(*name, context);
  if (encoded != nullptr) return read_key_variable(*encoded, context);
  throw BackendError("the hierarchy entry's options name no key; set pkcs7_private_key or pkcs7_private_key_env_var");
}

Bio reader_of(std::string_view bytes) {
  return Bio(BIO_new_mem_buf(bytes.data(), static_cast<int>(bytes.size())));
}

[[noreturn]] void fail_in_openssl(const std::string& problem) {
  ERR_clear_error();
  throw BackendError(problem);
}

std::string_view likely_fault(std::string_view key) {
  const auto holds = [&](std::string_view text) { return key.find(text) != std::string_view::npos; };
  if (trim(key).empty()) return "it is empty";
  if (key.starts_with("\xFF\xFE") || key.starts_with("\xFE\xFF")) return "it is UTF-16; save it as ASCII";
  if (holds("ENCRYPTED")) return "it needs a passphrase";
  if (holds("PUBLIC KEY") || holds("CERTIFICATE")) return "it is the public key";
  if (holds("-----BEGIN") && trim(key).find('\n') == std::string_view::npos) return "it has lost its line breaks";
  return "it is damaged, or another kind of key";
}

PrivateKey parse_private_key(const KeyText& text) {
  // Without a callback, OpenSSL would ask for a passphrase on the terminal.
  const auto refuse_passphrase = [](char*, int, int, void*) { return -1; };
  PrivateKey key(PEM_read_bio_PrivateKey(reader_of(text.bytes).get(), nullptr, refuse_passphrase, nullptr));
  if (!key) key.reset(d2i_PrivateKey_bio(reader_of(text.bytes).get(), nullptr));
  if (!key || EVP_PKEY_get_base_id(key.get()) != EVP_PKEY_RSA) {
    fail_in_openssl(fmt::format("{} does not hold an RSA private key: {}", text.origin, likely_fault(text.bytes)));
  }
  return key;
}

/// With its first recipient alone, which is the only one that hiera-eyaml tries.
Envelope parse_envelope(std::string_view ciphertext) {
  Envelope envelope(d2i_PKCS7_bio(reader_of(ciphertext).get(), nullptr));
  if (!envelope) envelope.reset(PEM_read_bio_PKCS7(reader_of(ciphertext).get(), nullptr, nullptr, nullptr));
  if (!envelope || !PKCS7_type_is_enveloped(envelope.get()) || envelope->d.enveloped == nullptr ||
      sk_PKCS7_RECIP_INFO_num(envelope->d.enveloped->recipientinfo) < 1) {
    fail_in_openssl("ENC[...] is not PKCS7 data; part of it may have been lost in copying");
  }
  auto* recipients = envelope->d.enveloped->recipientinfo;
  while (sk_PKCS7_RECIP_INFO_num(recipients) > 1) PKCS7_RECIP_INFO_free(sk_PKCS7_RECIP_INFO_pop(recipients));
  return envelope;
}

/// Whether the private key unwraps a content key of the size that the envelope's cipher takes.
bool key_fits(EVP_PKEY& key, const PKCS7_ENVELOPE& envelope) {
  const ASN1_OCTET_STRING* wrapped = sk_PKCS7_RECIP_INFO_value(envelope.recipientinfo, 0)->enc_key;
  const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> operation(EVP_PKEY_CTX_new(&key, nullptr));
  std::vector<unsigned char> content_key(static_cast<std::size_t>(EVP_PKEY_get_size(&key)));
  std::size_t size = content_key.size();
  return EVP_PKEY_decrypt_init(operation.get()) == 1 &&
         EVP_PKEY_decrypt(operation.get(), content_key.data(), &size, ASN1_STRING_get0_data(wrapped),
                          static_cast<std::size_t>(ASN1_STRING_length(wrapped))) == 1 &&
         static_cast<int>(size) ==
             EVP_CIPHER_get_key_length(EVP_get_cipherbyobj(envelope.enc_data->algorithm->algorithm));
}

std::string open_envelope(std::string_view ciphertext, EVP_PKEY& key, const std::string& key_origin) {
  const Envelope envelope = parse_envelope(ciphertext);
  const Bio output(BIO_new(BIO_s_mem()));
  if (PKCS7_decrypt(envelope.get(), &key, nullptr, output.get(), 0) == 1) {
    char* bytes = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(output.get(), &bytes));
    const std::string_view plaintext(bytes, size);
    // Given a wrong key, OpenSSL carries on with a random one, and about one time in 256 returns noise. Only
    // what could be noise is worth a second RSA operation.
    if (is_valid_utf8(plaintext) || key_fits(key, *envelope->d.enveloped)) {
      ERR_clear_error();
      return std::string(plaintext);
    }
  }
  fail_in_openssl(fmt::format("it is damaged, or was not encrypted for the private key in {}", key_origin));
}

/// One data file's keys and plaintexts, so that a secret costs one RSA operation however many nodes ask for it.
/// It is a Rich value only so that the site's file cache can hold it, and drop it with the file.
class DecryptedSecrets final : public Rich {
 public:
  std::string_view type_name() const override { return "DecryptedSecrets"; }
  std::string to_string() const override { return {}; }

  std::string plaintext_of(const std::string& ciphertext, const KeyText& key_text) const {
    const std::lock_guard lock(mutex_);
    auto& [key, plaintexts] = by_key_text_[key_text.bytes];
    if (const auto known = plaintexts.find(ciphertext); known != plaintexts.end()) return known->second;
    if (!key) key = parse_private_key(key_text);
    return plaintexts.emplace(ciphertext, open_envelope(ciphertext, *key, key_text.origin)).first->second;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::pair<PrivateKey, std::map<std::string, std::string>>> by_key_text_;
};

}  // namespace

std::string decrypt_pkcs7(const EncryptedToken& token, const Hash& options, Context& context) {
  if (::strcasecmp(token.scheme.c_str(), "PKCS7") != 0) {
    throw BackendError(fmt::format("only PKCS7 is supported, and {} needs a hiera-eyaml plugin", token.scheme), {},
                       {Explained::never});
  }
  const KeyText key_text = read_key_text(options, context);
  const Value secrets = context.cached_file_data(
      required_path(options, "eyaml_lookup_key"),
      [](std::string_view) { return Value::rich(std::make_shared<DecryptedSecrets>()); }, "secrets");
  return static_cast<const DecryptedSecrets&>(secrets.as_rich()).plaintext_of(token.ciphertext, key_text);
}

}  // namespace hierax::backends
