// The tokens of YAML that carry text, as JRuby reads them. Each function starts at the token's first character.
#pragma once

#include <string>

#include "formats/jruby/text.h"

namespace hierax::formats::jruby {

/// `indent` is the column of the enclosing block collection, or -1.
std::string read_block_scalar(Text& text, int indent);
std::string read_quoted_scalar(Text& text);

struct PlainScalar {
  std::string value;
  /// Whether the white space that was read after it holds a line break.
  bool ends_line = false;
};
PlainScalar read_plain_scalar(Text& text, int indent, bool in_flow);

/// The name of an anchor or an alias.
std::string read_anchor(Text& text);

struct Tag {
  /// Such as "!!". Empty for a tag that is given in full.
  std::string handle;
  std::string suffix;
};
Tag read_tag(Text& text);
/// What follows "%TAG": a handle, and as `suffix` the prefix that it stands for.
Tag read_tag_directive(Text& text);

/// Spaces, a comment and the line break.
void read_end_of_line(Text& text);

}  // namespace hierax::formats::jruby
