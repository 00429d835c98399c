// Finds YAML, JSON and HOCON that MRI and JRuby read differently.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/source.h"

namespace hierax::formats {

struct RuntimeDifference {
  /// Where the first difference is.
  Position position;
  /// The runtime that cannot parse the text, and why. If none is set, both can, and read different things.
  std::optional<Runtime> fails_on;
  std::string failure;
};

/// One quick pass. False only for text that both runtimes read alike or both refuse, as ordinary files are.
bool has_disputed_syntax(std::string_view bytes);

/// Nothing if both runtimes read the same document, or neither reads any. It parses only what has disputed syntax.
/// The text is JSON if the path ends in ".json".
std::optional<RuntimeDifference> find_runtime_difference(Source source);

/// The same for HOCON, which they read alike unless it is not UTF-8.
std::optional<RuntimeDifference> find_hocon_difference(Source source);

}  // namespace hierax::formats
