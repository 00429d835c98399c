// Secrets that no backend knows of: files that git decrypts, and eyaml's markers in any kind of file.
#pragma once

#include <string_view>

#include "site/site_state.h"

namespace hierax::lookup {

/// Marks the values of a parsed file, and keeps a secret file's text out of its fault and its warnings.
/// The top-level keys stay unmarked, since a report could not name a change without them.
void mark_secrets(ParsedFile& file, std::string_view bytes);

}  // namespace hierax::lookup
