// Takes the secrets out of the files that `capture` copies from a real site.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "fuzz/case.h"
#include "hierax/resolver.h"

namespace hierax::harness {

/// With the word "redacted" for each ENC[...] or DEC::...[...] block, and for each private key.
std::string without_marked_secrets(std::string text);

/// A secret that is written in the clear.
struct PlainSecret {
  /// The key or fact that holds it.
  std::string name;
  std::string text;
};

/// What a node's lookup_options make Sensitive, and the values whose names suggest a password or a token.
std::vector<PlainSecret> find_plain_secrets(const Resolver& resolver, const Value& facts);

/// Replaces plain secrets word by word, so that quotes, folded lines and interpolations around them stay as they are.
class SecretMask {
 public:
  /// Only the secrets whose names are still in the case's files count.
  SecretMask(const std::vector<PlainSecret>& secrets, const FuzzCase& within);

  /// With a stand-in for each word of a secret.
  std::string applied_to(const std::string& text) const;

  /// Replaces each such word in the files where `is_acceptable` agrees. It does not for a word that is also a key's
  /// name or a part of the syntax. Throws ArgumentError if a whole secret would remain.
  FuzzCase applied_to(FuzzCase masked, const std::function<bool(const FuzzCase&)>& is_acceptable) const;

 private:
  std::vector<PlainSecret> secrets_;
  std::set<std::string> words_;
};

}  // namespace hierax::harness
