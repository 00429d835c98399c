#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hierax::harness {

/// The error that `puppet lookup` logged on standard error, if any.
std::optional<std::string> logged_error(std::string_view errors);

/// The error that ends the text of `puppet lookup --explain`. Nothing if it ends in a miss.
std::optional<std::string> explained_error(std::string_view explanation);

/// A message that is the same on each run: its first lines, without the addresses of Ruby objects.
std::string stable_message(std::string_view message);

}  // namespace hierax::harness
