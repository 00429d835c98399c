// Chooses the format for each part of a value that is converted to a String.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "convert/directive.h"
#include "types/node.h"

namespace hierax::types {

struct Format;
/// The first format whose type takes a value is the one used for it.
using FormatMap = std::vector<Format>;

struct Format {
  NodePtr type;
  Directive directive;
  /// The rest is for collections: between elements, between a key and its value, and for scalar elements.
  std::optional<std::string> separator;
  std::optional<std::string> key_separator;
  std::shared_ptr<const FormatMap> element_formats;
};

/// The defaults, merged with the second argument of `String.new`: nothing, a format for this value, or a hash from
/// types to formats.
FormatMap formats_for(const Value& value, const Value& given, const Limits& limits);

/// `%p` for everything, which is how the elements of a collection print unless it says otherwise.
const std::shared_ptr<const FormatMap>& default_element_formats();

const Format& format_of(const Value& value, const FormatMap& formats);

}  // namespace hierax::types
