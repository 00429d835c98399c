// Puppet's Regexp: a regular expression as a value.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"
#include "ruby/regex.h"

namespace hierax::types {

class Regexp final : public Rich {
 public:
  /// Throws ruby::RegexError, which quotes the source.
  Regexp(std::string_view source, const Limits& limits) : regex_(source, limits) {}

  /// A binary string is searched byte by byte.
  bool search(const Value& string) const;
  std::string_view type_name() const override { return "Regexp"; }
  bool is_scalar() const override { return true; }
  /// "(?-mix:a+)"
  std::string to_string() const override;
  /// "/a+/"
  std::string inspect() const override;
  /// As Puppet writes it, with and without slashes.
  std::string literal() const;
  std::string pattern() const;

 private:
  bool has_fixed_encoding() const;

  ruby::Regex regex_;
};

}  // namespace hierax::types
