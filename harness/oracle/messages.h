// Finds errors and warnings in what a plain `puppet lookup` prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::harness {

/// The error that ended `puppet lookup`, if it logged one on standard error.
std::optional<std::string> logged_error(std::string_view errors);

/// The warnings on standard error, each without its "Warning: ".
std::vector<std::string> logged_warnings(std::string_view errors);

/// The error that ends the text of `puppet lookup --explain`. Nothing if it ends in a miss.
std::optional<std::string> explained_error(std::string_view explanation);

/// The first lines of a message, which may go on with a whole backtrace.
std::string short_message(std::string_view message);

}  // namespace hierax::harness
