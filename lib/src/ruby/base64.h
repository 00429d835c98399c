// Base64 as Ruby's `pack` and `unpack` have it.
#pragma once

#include <string>
#include <string_view>

namespace hierax::ruby {

inline constexpr std::string_view base64_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// `[bytes].pack("m0")`: padded, on one line.
std::string encode_base64(std::string_view bytes);

/// `text.unpack1("m")`, which never fails: it skips what is not base64, and stops at padding.
std::string decode_base64(std::string_view text);

}  // namespace hierax::ruby
