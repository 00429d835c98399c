// Turns what sops prints into Hiera data.
#pragma once

#include <string_view>

#include "formats/source.h"
#include "hierax/value.h"

namespace hierax::backends {

/// The data in what sops printed for a file of `format`: YAML for "yaml", and JSON for the others. Values have their
/// lines in the encrypted file, or none for INI and dotenv. No error quotes the plaintext.
Value read_sops_output(std::string_view plaintext, const formats::Source& encrypted, std::string_view format);

}  // namespace hierax::backends
