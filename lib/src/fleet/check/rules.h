#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fleet/model/pattern.h"
#include "hierax/fleet_check.h"

namespace hierax::fleet {

namespace rule {
inline constexpr const char* lookup_error = "lookup-error";
inline constexpr const char* duplicate_key = "duplicate-key";
inline constexpr const char* dangling_alias = "dangling-alias";
inline constexpr const char* unused_lookup_options = "unused-lookup-options";
inline constexpr const char* undefined_path_variable = "undefined-path-variable";
inline constexpr const char* surprising_scalar = "surprising-scalar";
inline constexpr const char* byte_order_mark = "byte-order-mark";
inline constexpr const char* shadowed = "shadowed";
inline constexpr const char* redundant = "redundant";
inline constexpr const char* unreached_file = "unreached-file";
}  // namespace rule

/// Both throw ArgumentError, listing the rules, if there is no such rule.
const Rule& rule_named(std::string_view name);
void require_some_rule(const std::string& pattern);

/// Which findings the settings want, and how severe each is.
class Policy {
 public:
  /// Throws ArgumentError.
  Policy(const CheckSettings& settings, std::string root);

  Severity severity(const std::string& rule) const;
  bool is_on(const std::string& rule) const { return severity(rule) != Severity::off; }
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
