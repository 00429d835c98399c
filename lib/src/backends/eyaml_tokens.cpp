#include "backends/eyaml_tokens.h"

#include "hierax/error.h"
#include "ruby/base64.h"
#include "support/cursor.h"

namespace hierax::backends {
namespace {

constexpr std::string_view token_opening = "ENC[";
constexpr std::string_view scheme_characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
constexpr std::string_view payload_characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \n";

/// Reads what follows `ENC[`. If that is no token, `text` stays as it was.
std::optional<EncryptedToken> take_token(std::string_view& text) {
  Cursor cursor(text);
  std::string_view scheme = cursor.take_run(scheme_characters);
  if (scheme.empty() || !cursor.take(',')) {
    scheme = "PKCS7";
    cursor = Cursor(text);
  }
  const std::string_view payload = cursor.take_run(payload_characters);
  if (payload.empty() || !cursor.take(']')) return std::nullopt;
  if (payload.find_first_not_of(" \n") == std::string_view::npos) throw BackendError("ENC[...] holds no ciphertext");
  text = cursor.rest();
  return EncryptedToken{std::string(scheme), ruby::decode_base64(payload)};
}

}  // namespace

bool looks_encrypted(std::string_view text) {
  for (std::size_t at = text.find(token_opening); at != std::string_view::npos; at = text.find(token_opening, at)) {
    at = text.find_first_of("]\n", at);
    if (at != std::string_view::npos && text[at] == ']') return true;
  }
  return false;
}

std::string replace_tokens(std::string_view text, const std::function<std::string(const EncryptedToken&)>& replace) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(token_opening)) != std::string_view::npos;) {
    result += text.substr(0, at);
    text.remove_prefix(at + token_opening.size());
    const std::optional<EncryptedToken> token = take_token(text);
    result += token ? replace(*token) : std::string(token_opening);
  }
  result += text;
  if (result.ends_with('\n')) result.pop_back();
  if (result.ends_with('\r')) result.pop_back();
  return result;
}

}  // namespace hierax::backends
