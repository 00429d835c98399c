// Sorts Puppet's warnings and ours into the same kinds, so that they can be compared.
#pragma once

#include <string>
#include <string_view>

#include "hierax/warning.h"

namespace hierax::harness {

/// The kind of a warning that is about the machine that runs Puppet, not about the site. No golden keeps these.
inline constexpr std::string_view installation_warning = "installation";

/// The kind of one of Puppet's warnings, given without its "Warning: ". Empty if it is not one that we know.
std::string classify_puppet_warning(std::string_view message);

/// The kind of Puppet's warning for the same fault. Empty for advice that only we give, as about a byte-order mark.
std::string classify_our_warning(const Warning& warning);

}  // namespace hierax::harness
