// Turns one lookup on a real site into a small scenario that stands alone.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "cli/common/command_line.h"
#include "oracle/oracle.h"

namespace hierax::harness {

/// The text of a scenario file. Its tree is as small as it can be made while both Puppet and our resolver keep their
/// answers, so a difference between the two is kept too. It holds no secret that `secrets.h` can recognise.
/// `arguments` are those of `hierax lookup`. `on_progress` gets the bytes that have been removed, and the bytes at the
/// start. Throws ArgumentError if the lookup cannot be reproduced from the site's files alone.
std::string capture_lookup(const cli::Arguments& arguments, const OracleOptions& oracle_options,
                           const std::function<void(std::size_t, std::size_t)>& on_progress);

}  // namespace hierax::harness
