// The shapes that the parts of a hiera.yaml must have.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/value.h"

namespace hierax::config {

/// Checks the shape of a hiera.yaml, and gathers every mismatch with its line.
class Schema {
 public:
  /// Checks one value. `place` is like "hierarchy[0].path".
  using Rule = std::function<void(Schema& schema, const Value& value, const std::string& place)>;

  struct Field {
    std::string name;
    Rule rule;
    bool required = false;
  };

  static Rule text();
  static Rule exactly(int number);
  static Rule one_of(std::vector<std::string> words);
  static Rule array_of(Rule element, std::size_t least = 0, std::size_t most = std::numeric_limits<std::size_t>::max());
  static Rule hash_of(Rule key, Rule value);
  static Rule structure(std::vector<Field> fields);

  /// Throws ConfigError, listing all mismatches, unless the document follows the rule.
  static void check(const Hash& document, const Rule& rule, const std::string& path);

  /// For rules: records that `value` is not what `place` expects.
  void mismatch(const Value& value, const std::string& place, std::string_view expected);

 private:
  void add(std::string problem, int line);

  std::vector<std::string> problems_;
  int first_line_ = 0;
};

/// Sets the key if it is absent, undef or false, as Ruby's `||=` does.
void set_default(Hash& document, std::string_view key, Value value);

}  // namespace hierax::config
