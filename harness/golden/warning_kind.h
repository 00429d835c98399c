// Sorts the warnings that Puppet logs into kinds, which can be compared with ours.
#pragma once

#include <string>
#include <string_view>

namespace hierax::harness {

/// The kind of one of Puppet's warnings, given without its "Warning: ". Empty if it is not one that we know.
std::string classify_puppet_warning(std::string_view message);

}  // namespace hierax::harness
