// The names of the rules, and what the settings make of each.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fleet/model/pattern.h"
#include "hierax/fleet_check.h"

namespace hierax::fleet {

namespace rule {
inline constexpr std::string_view lookup_error = "lookup-error";
inline constexpr std::string_view duplicate_key = "duplicate-key";
inline constexpr std::string_view dangling_alias = "dangling-alias";
inline constexpr std::string_view byte_order_mark = "byte-order-mark";
inline constexpr std::string_view runtime_difference = "runtime-difference";
inline constexpr std::string_view plaintext_secret = "plaintext-secret";
inline constexpr std::string_view broken_ciphertext = "broken-ciphertext";
inline constexpr std::string_view undecrypted_ciphertext = "undecrypted-ciphertext";
inline constexpr std::string_view interpolated_sensitive = "interpolated-sensitive";
inline constexpr std::string_view manifest_syntax = "manifest-syntax";
inline constexpr std::string_view wrong_type = "wrong-type";
inline constexpr std::string_view missing_data = "missing-data";
inline constexpr std::string_view missing_class = "missing-class";
inline constexpr std::string_view undefined_path_variable = "undefined-path-variable";
inline constexpr std::string_view undefined_variable = "undefined-variable";
inline constexpr std::string_view missing_member = "missing-member";
inline constexpr std::string_view legacy_fact = "legacy-fact";
inline constexpr std::string_view malformed_key = "malformed-key";
inline constexpr std::string_view ignored_lookup_options = "ignored-lookup-options";
inline constexpr std::string_view key_outside_module = "key-outside-module";
inline constexpr std::string_view unexpanded_interpolation = "unexpanded-interpolation";
inline constexpr std::string_view typographic_character = "typographic-character";
inline constexpr std::string_view surprising_scalar = "surprising-scalar";
inline constexpr std::string_view link_loop = "link-loop";
inline constexpr std::string_view unused_key = "unused-key";
inline constexpr std::string_view overridden_data = "overridden-data";
inline constexpr std::string_view quoted_literal = "quoted-literal";
inline constexpr std::string_view null_gives_default = "null-gives-default";
inline constexpr std::string_view unused_lookup_options = "unused-lookup-options";
inline constexpr std::string_view shadowed = "shadowed";
inline constexpr std::string_view unreached_file = "unreached-file";
inline constexpr std::string_view redundant = "redundant";
inline constexpr std::string_view unseen_level = "unseen-level";
}  // namespace rule

/// Both throw ArgumentError, listing the rules, if there is no such rule.
const Rule& rule_named(std::string_view name);
void require_some_rule(const std::string& pattern);

/// Which findings the settings want, and how severe each is.
class Policy {
 public:
  /// Throws ArgumentError.
  Policy(const CheckSettings& settings, std::string root);

  /// The severity that the settings give the rule. Otherwise it is the rule's default, but no more than `at_most`.
  Severity severity(const std::string& rule, Severity at_most = Severity::error) const;
  /// `path` is absolute.
  bool wants(const std::string& rule, const std::string& path, const std::string& key) const;

 private:
  struct Ignored {
    Pattern rule;
    Pattern file;
    Pattern key;
  };

  std::map<std::string, Severity> severities_;
  std::vector<Ignored> ignored_;
  std::string root_;
};

}  // namespace hierax::fleet
