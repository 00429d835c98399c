// The grammar of `%{...}`. Lookups, `check` and typed inputs all read interpolation through it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "hierax/value.h"

namespace hierax {

/// A string split at its interpolations. It refers to the text, which must outlive it.
/// A string Value is split when it is made, so take `value.as_template()` where there is one.
class Template {
 public:
  /// One `%{...}`, and the text before it.
  struct Part {
    std::string_view text_before;
    /// What stands between the braces, without white space at the ends.
    std::string_view written;
    /// Empty for a bare variable.
    std::string_view function;
    /// The variable's name or the function's argument. Empty for a form that gives nothing, such as `%{}`.
    std::string_view argument;

    bool is_empty() const { return argument.empty(); }
    bool is_variable() const { return !is_empty() && (function.empty() || function == "scope"); }
    bool is_lookup() const { return function == "lookup" || function == "hiera" || function == "alias"; }
  };

  Template() = default;
  explicit Template(std::string_view text);

  const std::vector<Part>& parts() const { return parts_; }
  /// What follows the last interpolation. A `%{` that is never closed is in here, as plain text.
  std::string_view rest() const { return rest_; }
  bool is_utf8() const { return is_utf8_; }
  /// Whether the text is one interpolation and nothing else.
  bool is_one_part() const { return parts_.size() == 1 && parts_.front().text_before.empty() && rest_.empty(); }

 private:
  std::vector<Part> parts_;
  std::string_view rest_;
  bool is_utf8_ = true;
};

/// Calls `visit` for each interpolation in a value, at any depth and in keys too, with the string that holds it.
void for_each_interpolation(const Value& value,
                            const std::function<void(const Template::Part&, const Value& text)>& visit);

/// Ruby's `strip`, which takes NUL for white space too.
std::string_view strip_as_ruby(std::string_view text);

}  // namespace hierax
