#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/hocon/node.h"
#include "formats/hocon/tokenizer.h"
#include "hierax/limits.h"

namespace hierax::formats::hocon {

/// Where in the whole document a file's members go.
struct Anchor {
  Path keys;
  /// Levels of objects and lists around the file's root object.
  std::size_t depth = 0;
  /// The line of the data file's include, or 0 for the data file itself.
  int reported_line = 0;
};

struct Include {
  /// `include file("name")`, as opposed to `include "name"`.
  bool names_a_file = false;
  std::string name;
  Place place;
  Anchor anchor;
};

struct Document {
  std::string_view bytes;
  /// Must outlive the nodes.
  const std::string& path;
  Syntax syntax;
  Anchor anchor;
  /// Gives the included object, or null for nothing.
  std::function<NodePtr(const Include&)> include;
};

/// The document's root object, with duplicate keys merged as far as its substitutions allow.
NodePtr parse_document(const Document& document, const Limits& limits);

}  // namespace hierax::formats::hocon
