// broken-ciphertext: an eyaml block that lost a part when it was pasted. No key is needed to tell.

#include <cctype>

#include "backends/eyaml_tokens.h"
#include "fleet/check/text_rules/ciphertext.h"
#include "fleet/check/text_rules/text_rules.h"
#include "ruby/base64.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// A PKCS7 message is one DER sequence, whose header gives the length of the rest.
bool is_cut_off(std::string_view message) {
  constexpr std::size_t shortest_judged = 16;
  constexpr unsigned char sequence_tag = 0x30;
  constexpr unsigned char long_form = 0x80;
  if (message.size() < shortest_judged) return false;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(message[index]); };
  if (byte(0) != sequence_tag) return true;
  if (byte(1) <= long_form || byte(1) > long_form + 4) return false;
  const std::size_t header = 2U + byte(1) - long_form;
  std::size_t length = 0;
  for (std::size_t index = 2; index < header; ++index) length = length * 256 + byte(index);
  return message.size() < header + length;
}

std::string_view ciphertext_fault(std::string_view text) {
  for (const auto& [scheme, rest] : ciphertext_starts(text)) {
    if (scheme == "AES256_GCM") continue;  // that of sops
    Cursor cursor(rest);
    const std::string_view base64 = cursor.take_while(
        [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || is_one_of(byte, "+/= \n"); });
    if (!cursor.take(']')) return "has no ] after its base64, so it is never decrypted";
    if (!backends::looks_encrypted(text)) return "has line breaks in it, so it is never decrypted";
    if (scheme == "PKCS7" && is_cut_off(ruby::decode_base64(base64))) return "is cut off, so it cannot be decrypted";
  }
  return "";
}

}  // namespace

void find_broken_ciphertexts(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  if (!file.function.empty() && file.function != "eyaml_lookup_key") return;
  for (const auto& [key, text] : file.marked_up) {
    const std::string_view fault = ciphertext_fault(text.as_string());
    if (fault.empty()) continue;
    drafts.push_back({.rule = rule::broken_ciphertext,
                      .position = position_in(file.path, text),
                      .key = key,
                      .message = fmt::format("the ENC[...] block of '{}' {}", key, fault),
                      .fix = "paste the whole block again, on one line or after '>'"});
  }
}

}  // namespace hierax::fleet::lint
