#include "backends/eyaml_pkcs7.h"

#include <unistd.h>

#include <map>
#include <memory>
#include <mutex>

#include "backends/data_file.h"
#include "backends/libcrypto.h"
#include "hierax/error.h"
#include "ruby/base64.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::backends {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

const Libcrypto& crypto() {
  return Libcrypto::system();
}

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

KeyText read_key_file(const std::string& name, Context& context) {
  const std::string path = context.surroundings().absolute(name);
  try {
    return {context.read_key_file(path), fmt::format("the file {}", path)};
  } catch (const BackendError& error) {
    // The caller puts the error at the encrypted value, so the key's path goes into the message.
    throw BackendError(fmt::format("the private key {}: {}", path, error.message()), {}, error.details());
  }
}

struct KeySource {
  enum class Kind { variable, encoded_variable, file };

  Kind kind;
  std::string name;
};

/// The options are tried in hiera-eyaml's order.
std::optional<KeySource> key_source(const Hash& options, const Surroundings& surroundings) {
  if (const auto* name = key_option(options, "pkcs7_private_key_env_var")) return {{KeySource::Kind::variable, *name}};
  const std::string* encoded = key_option(options, "pkcs7_b64_private_key_env_var");
  const std::string* file = key_option(options, "pkcs7_private_key");
  // hiera-eyaml 4.2.0 does not know the base64 option, so a key file must work while that variable has no value.
  if (encoded != nullptr && (file == nullptr || !surroundings.variable(*encoded).value_or("").empty())) {
    return {{KeySource::Kind::encoded_variable, *encoded}};
  }
  if (file != nullptr) return {{KeySource::Kind::file, *file}};
  return std::nullopt;
}

KeyText read_key_text(const Hash& options, Context& context) {
  const std::optional<KeySource> source = key_source(options, context.surroundings());
  if (!source) {
    throw BackendError("the hierarchy entry's options name no key; set pkcs7_private_key or pkcs7_private_key_env_var");
  }
  if (source->kind == KeySource::Kind::file) return read_key_file(source->name, context);
  KeyText key = read_key_variable(source->name, context);
  if (source->kind == KeySource::Kind::encoded_variable) key.bytes = ruby::decode_base64(key.bytes);
  return key;
}

Owned<BIO> reader_of(std::string_view bytes) {
  return {crypto().new_reader(bytes.data(), static_cast<int>(bytes.size())), crypto().free_bio};
}

[[noreturn]] void fail_in_openssl(const std::string& problem) {
  crypto().clear_errors();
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

Owned<EVP_PKEY> parse_private_key(const KeyText& text) {
  // Without a callback, OpenSSL would ask for a passphrase on the terminal.
  const auto refuse_passphrase = [](char*, int, int, void*) { return -1; };
  // Puppet's OpenSSL 3 skips a byte-order mark, but the 1.1 that we may have loaded does not.
  const std::string_view pem =
      std::string_view(text.bytes).substr(text.bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  Owned<EVP_PKEY> key(crypto().read_pem_key(reader_of(pem).get(), nullptr, refuse_passphrase, nullptr),
                      crypto().free_key);
  if (!key) key.reset(crypto().read_der_key(reader_of(text.bytes).get(), nullptr));
  if (!key || crypto().key_type(key.get()) != EVP_PKEY_RSA) {
    fail_in_openssl(fmt::format("{} does not hold an RSA private key: {}", text.origin, likely_fault(text.bytes)));
  }
  return key;
}

OPENSSL_STACK* recipients_of(const PKCS7_ENVELOPE& envelope) {
  return reinterpret_cast<OPENSSL_STACK*>(envelope.recipientinfo);
}

/// Drops every recipient but the first, which is the only one that hiera-eyaml tries.
Owned<PKCS7> parse_envelope(std::string_view ciphertext) {
  Owned<PKCS7> envelope(crypto().read_der_envelope(reader_of(ciphertext).get(), nullptr), crypto().free_envelope);
  if (!envelope) envelope.reset(crypto().read_pem_envelope(reader_of(ciphertext).get(), nullptr, nullptr, nullptr));
  if (!envelope || crypto().number_of_object(envelope->type) != NID_pkcs7_enveloped ||
      envelope->d.enveloped == nullptr || crypto().list_size(recipients_of(*envelope->d.enveloped)) < 1) {
    fail_in_openssl("ENC[...] is not PKCS7 data; part of it may have been lost in copying");
  }
  OPENSSL_STACK* recipients = recipients_of(*envelope->d.enveloped);
  while (crypto().list_size(recipients) > 1) {
    crypto().free_recipient(static_cast<PKCS7_RECIP_INFO*>(crypto().pop_from_list(recipients)));
  }
  return envelope;
}

/// Whether the private key unwraps a content key of the size that the envelope's cipher takes.
bool key_fits(EVP_PKEY& key, const PKCS7_ENVELOPE& envelope) {
  const auto* recipient = static_cast<const PKCS7_RECIP_INFO*>(crypto().list_element(recipients_of(envelope), 0));
  const ASN1_OCTET_STRING& wrapped = *recipient->enc_key;
  const EVP_CIPHER* cipher = crypto().cipher_named(
      crypto().name_of_number(crypto().number_of_object(envelope.enc_data->algorithm->algorithm)));
  const Owned<EVP_PKEY_CTX> operation(crypto().new_operation(&key, nullptr), crypto().free_operation);
  std::vector<unsigned char> content_key(static_cast<std::size_t>(crypto().key_size(&key)));
  std::size_t size = content_key.size();
  return cipher != nullptr && crypto().start_decrypting(operation.get()) == 1 &&
         crypto().decrypt(operation.get(), content_key.data(), &size, wrapped.data,
                          static_cast<std::size_t>(wrapped.length)) == 1 &&
         static_cast<int>(size) == crypto().cipher_key_size(cipher);
}

std::string open_envelope(std::string_view ciphertext, EVP_PKEY& key, const std::string& key_origin) {
  const Owned<PKCS7> envelope = parse_envelope(ciphertext);
  const Owned<BIO> output(crypto().new_bio(crypto().memory_method()), crypto().free_bio);
  if (crypto().decrypt_envelope(envelope.get(), &key, nullptr, output.get(), 0) == 1) {
    char* bytes = nullptr;
    const auto size =
        static_cast<std::size_t>(crypto().control_bio(output.get(), BIO_CTRL_INFO, 0, static_cast<void*>(&bytes)));
    const std::string_view plaintext(bytes, size);
    // Given a wrong key, OpenSSL carries on with a random one, and about one time in 256 returns noise. Noise
    // is hardly ever UTF-8, so only other plaintexts need the key checked, which costs a second RSA operation.
    if (is_valid_utf8(plaintext) || key_fits(key, *envelope->d.enveloped)) {
      crypto().clear_errors();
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
  mutable std::map<std::string, std::pair<std::shared_ptr<EVP_PKEY>, std::map<std::string, std::string>>> by_key_text_;
};

}  // namespace

bool has_private_key(const Hash& options, const Surroundings& surroundings) {
  const std::optional<KeySource> source = key_source(options, surroundings);
  if (!source) return false;
  if (source->kind == KeySource::Kind::file) return ::access(surroundings.absolute(source->name).c_str(), R_OK) == 0;
  // CI services set a secret's variable to "" for a pull request from a fork.
  return !surroundings.variable(source->name).value_or("").empty();
}

std::string decrypt_pkcs7(const EncryptedToken& token, const Hash& options, Context& context) {
  if (ascii_upper(token.scheme) != "PKCS7") {
    throw BackendError(fmt::format("only PKCS7 is supported, and {} needs a hiera-eyaml plugin", token.scheme), {},
                       {Explained::never});
  }
  const KeyText key_text = read_key_text(options, context);
  const Value secrets = context.cached_file_data(
      required_path(options, "eyaml_lookup_key"), [](std::string_view) { return make_rich<DecryptedSecrets>(); },
      "secrets");
  return rich_cast<DecryptedSecrets>(secrets)->plaintext_of(token.ciphertext, key_text);
}

}  // namespace hierax::backends
