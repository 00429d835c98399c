#include "backends/eyaml.h"

#include <array>

#include "backends/data_file.h"
#include "backends/eyaml_pkcs7.h"
#include "backends/eyaml_tokens.h"
#include "backends/libcrypto.h"
#include "hierax/error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::backends {
namespace {

constexpr std::string_view eyaml_function = "eyaml_lookup_key";

/// Decrypts and interpolates the value of one key.
struct Decryption {
  const Decryptor& decrypt;
  const std::string& key;
  const Hash& options;
  Context& context;
  Value::Marks marks;

  Value apply(const Value& value) const {
    check_stack_room();
    if (value.is_string()) return looks_encrypted(value.as_string()) ? reveal(value) : context.interpolate(value);
    if (value.is_array()) {
      Array elements;
      elements.reserve(value.as_array().size());
      for (const Value& element : value.as_array()) elements.push_back(apply(element));
      return Value(std::move(elements)).at_line(value.line(), value.column());
    }
    if (!value.is_hash()) return value;
    Hash entries;
    for (const auto& [entry_key, entry_value] : value.as_hash()) {
      Value interpolated_key = context.interpolate(entry_key);
      entries.set(std::move(interpolated_key), apply(entry_value));
    }
    return Value(std::move(entries)).at_line(value.line(), value.column());
  }

  Value reveal(const Value& encrypted) const {
    const Position position{required_path(options, eyaml_function), encrypted.line(), encrypted.column()};
    std::string plaintext;
    try {
      plaintext = replace_tokens(encrypted.as_string(),
                                 [&](const EncryptedToken& token) { return decrypt(token, options, context); });
    } catch (BackendError& error) {
      error.add_context(fmt::format("cannot decrypt '{}'", key));
      error.locate(position);
      throw;
    }
    try {
      return context.interpolate(Value(std::move(plaintext)).marked(marks))
          .at_line(encrypted.line(), encrypted.column());
    } catch (LookupError& error) {
      if (error.line() == 0)
        error.add_context(fmt::format("in the decrypted value of '{}', line {}", key, position.line));
      throw;
    }
  }
};

std::string placeholder_for(const EncryptedToken& token, const Hash& /*options*/, Context& /*context*/) {
  constexpr std::size_t bytes_shown = 8;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  Libcrypto::system().sha256(reinterpret_cast<const unsigned char*>(token.ciphertext.data()), token.ciphertext.size(),
                             digest.data());
  std::string text = "<secret ";
  for (std::size_t index = 0; index < bytes_shown; ++index) {
    text += fmt::format("{:02x}", digest[index]);
  }
  return text + '>';
}

Value read_encrypted_hash(const Hash& options, Context& context) {
  return read_yaml_hash(required_path(options, eyaml_function), context);
}

}  // namespace

Backend eyaml_backend(Decryptor decrypt, Value::Marks marks) {
  auto lookup = [decrypt = std::move(decrypt), marks](const std::string& key, const Hash& options,
                                                      Context& context) -> std::optional<Value> {
    if (key.empty()) throw LookupError(fmt::format("{} refuses an empty key", eyaml_function), {}, {Explained::never});
    const Value data = read_encrypted_hash(options, context);
    const Value* value = data.as_hash().find(key);
    if (value == nullptr) return Context::not_found();
    return Decryption{decrypt, key, options, context, marks}.apply(*value);
  };
  return {.lookup_key = std::move(lookup),
          .raw_data = read_encrypted_hash,
          .holds_secrets = (marks & Value::secret) != 0,
          .marks_secrets = true};
}

Backend eyaml_backend() {
  return eyaml_backend(decrypt_pkcs7);
}

Backend eyaml_placeholder_backend() {
  return eyaml_backend(placeholder_for, Value::encrypted);
}

}  // namespace hierax::backends
