// Finds the `ENC[...]` tokens in a string.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "backends/eyaml.h"

namespace hierax::backends {

/// Whether Puppet hands the text to hiera-eyaml at all: some one line must hold `ENC[` and then `]`.
bool looks_encrypted(std::string_view text);

/// The text with each well-formed token replaced, and then one final line break removed.
/// Throws BackendError for a token that holds only white space.
std::string replace_tokens(std::string_view text, const std::function<std::string(const EncryptedToken&)>& replace);

}  // namespace hierax::backends
