// Changes the case of Unicode text as Ruby does.
#pragma once

#include <string>
#include <string_view>

namespace hierax::types {

std::string ascii_capitalize(std::string_view text);
bool equal_ignoring_ascii_case(std::string_view left, std::string_view right);

/// Ruby's methods of these names, for all of Unicode. They throw TypeError for text that is not UTF-8.
std::string upcase(std::string_view text);
std::string downcase(std::string_view text);
std::string capitalize(std::string_view text);

}  // namespace hierax::types
