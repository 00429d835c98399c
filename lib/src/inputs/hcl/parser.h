// Parses an HCL file into blocks and attributes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hierax/limits.h"
#include "inputs/hcl/syntax.h"
#include "inputs/refusals.h"

namespace hierax::inputs::hcl {

struct ParsedFile {
  Body body;
  /// False if a block or more had to be skipped, so that names may seem undeclared when they are not.
  bool complete = true;
};

/// Parses any bytes as HCL's native syntax, less operators, conditionals, `for`, splats and template directives.
/// It throws nothing: each fault goes to `refusals`, and parsing resumes at the next attribute or block.
/// A byte-order mark is skipped, and CRLF reads as LF, in heredocs too.
ParsedFile parse_file(std::string_view bytes, const std::string& path, const Limits& limits, Refusals& refusals);

/// Parses text that is one expression. Throws Refused.
Expression parse_expression(std::string_view text, const Limits& limits);

}  // namespace hierax::inputs::hcl
