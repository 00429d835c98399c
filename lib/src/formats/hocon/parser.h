// Parses one HOCON file into a tree.
#pragma once

#include <cstdint>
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
  /// Where the data file's include is. The line is 0 for the data file itself.
  Spot reported;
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
  /// The tokens read so far, in the data file and all that it includes.
  std::uint64_t& tokens;
  Runtime runtime = Runtime::mri;
};

/// The document's root object, with duplicate keys merged as far as its substitutions allow.
NodePtr parse_document(const Document& document, const Limits& limits);

}  // namespace hierax::formats::hocon
