#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hierax::formats {

/// The text between a JSON string's quotes, with its escapes replaced as Ruby's json 2.9.1 does it. Nothing if a
/// surrogate is unpaired and either `strict` or Ruby refuses that.
std::optional<std::string> unescape_json(std::string_view escaped, bool strict);

}  // namespace hierax::formats
