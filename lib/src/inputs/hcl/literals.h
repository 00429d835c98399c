// Gives HCL's numbers, strings and heredocs their values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inputs/hcl/lexer.h"
#include "inputs/hcl/syntax.h"

namespace hierax::inputs::hcl {

/// The value of a number token, however it is spelled: `1e3` and `2.0` are whole.
/// Throws Refused if it is fractional or beyond 64 bits.
std::int64_t whole_number(const Token& token, bool negative);

/// Makes one expression of a template's parts, applying escapes, strip markers and a `<<-` heredoc's indentation.
class TemplateBuilder {
 public:
  explicit TemplateBuilder(const Token& open) : open_(open) {}

  /// Throws Refused for a malformed escape.
  void add_text(const Token& token);
  void add_interpolation(const Token& open, Expression expression, const Token& close);
  /// A literal if nothing is interpolated.
  Expression finish() &&;

 private:
  struct Part {
    std::string text;
    std::optional<Expression> interpolation;
  };

  void remove_indentation();

  Token open_;
  std::vector<Part> parts_;
  bool strip_next_ = false;
};

}  // namespace hierax::inputs::hcl
