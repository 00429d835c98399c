// Puppet's Binary: bytes that print as Base64.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::types {

class Binary final : public Rich {
 public:
  explicit Binary(std::string bytes) : bytes_(std::move(bytes)) {}

  /// `format` is %B (strict base64), %b (lenient), %u (URL-safe), %s (UTF-8 text) or %r (any bytes).
  static Binary decode(const Value& string, std::string_view format);

  const std::string& bytes() const { return bytes_; }
  std::string_view type_name() const override { return "Binary"; }
  /// Base64 on one line.
  std::string to_string() const override;
  /// Base64 in lines of 60 characters.
  std::string to_lines() const;
  std::string to_url_safe() const;

 private:
  std::string bytes_;
};

}  // namespace hierax::types
