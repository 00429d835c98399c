// One format such as `%08.2f`, applied as Ruby's `sprintf` applies it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hierax/limits.h"
#include "hierax/value.h"

namespace hierax::types {

/// One of Puppet's string formats, `%<flags><width>.<precision><letter>`.
struct Directive {
  /// Throws TypeError if it is malformed, and LimitError for a huge width or precision.
  static Directive parse(std::string_view format, const Limits& limits);

  bool has_flag(char flag) const { return flags.find(flag) != std::string::npos; }
  /// With only the width, the precision and the `-` flag, and no lines around it.
  Directive padding_only() const;

  /// Ruby's `format` for text (`%s`), an integer of any size (`%d %x %X %o %b %B`) and a float (`%e %E %f %g %G %a
  /// %A`). They throw TypeError for the flags that only Puppet has.
  std::string text(std::string_view content) const;
  std::string integer(const Value& number) const;
  std::string floating(double number) const;

  std::string flags;
  std::size_t width = 0;
  std::optional<std::size_t> precision;
  char letter = 's';
  /// Puppet only asks that one line of a format be a directive. These are the lines around it.
  std::string before;
  std::string after;

 private:
  std::string_view sign(bool negative) const;
  std::string justified(std::string_view content, std::size_t length) const;
};

}  // namespace hierax::types
