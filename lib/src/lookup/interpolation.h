// Expanding `%{...}` in data and in hiera.yaml.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lookup/invocation.h"
#include "value/template.h"

namespace hierax::lookup {

/// Expands the `%{...}` of values from one file. A result has the marks of all that went into it, and no message
/// quotes a string that has the mark Value::secret.
class Interpolator {
 public:
  enum class Purpose : std::uint8_t {
    data,
    config,    ///< no functions
    location,  ///< no functions, and an undefined variable never fails
  };

  /// `file` must outlive the interpolator.
  Interpolator(Invocation& invocation, Purpose purpose, std::string_view file)
      : invocation_(invocation), purpose_(purpose), file_(file) {}

  /// Adds the variable of a mapped path, which hides one of the scope. Both must outlive the interpolator.
  void bind(std::string_view name, const Value& value);

  Value interpolate(const Value& value) { return value.contains_interpolation() ? expand(value) : value; }
  /// The value of a variable with optional dotted segments, not interpolated any further.
  Value variable(const Value& expression);

 private:
  Value expand(const Value& value);
  Value expand_string(const Value& subject);
  Value evaluate(const Template::Part& part, std::string_view subject);
  Value evaluate_in_path(const Template::Part& part, std::string_view subject);
  Value evaluate_afresh(const Template::Part& part, std::string_view subject);
  Value look_up(std::string_view key);
  Value read_variable(std::string_view expression, std::string_view subject);
  Value missing_member(std::string_view root, std::string_view expression);
  Value root_variable(std::string_view name, std::string_view expression);
  std::optional<Value> scope_variable(std::string_view name) const;
  Value undefined_variable(std::string_view name, std::string_view expression) const;
  static Value unknown_variable(std::string_view expression);
  void check_growth(std::uint64_t size, const Value& original) const;

  std::string_view shown(std::string_view text) const { return in_secret_ ? "[redacted]" : text; }
  Position position() const { return {std::string(file_), line_, column_}; }

  Invocation& invocation_;
  Purpose purpose_;
  std::string_view file_;
  int line_ = 0;
  int column_ = 0;
  bool in_secret_ = false;
  bool in_foreign_value_ = false;  // one that came from a variable or another key, whose lines are not this file's
  std::string_view local_name_;
  const Value* local_value_ = nullptr;
};

}  // namespace hierax::lookup
