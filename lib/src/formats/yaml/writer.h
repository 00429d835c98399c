// Writes a value as YAML.
#pragma once

#include <string>

#include "hierax/value.h"

namespace hierax::formats {

/// A YAML document from "---" to its final newline, quoted and folded as by Psych's `to_yaml`. It has no anchors,
/// and a Sensitive is redacted. Throws RenderError for a string that is not UTF-8.
std::string to_yaml(const Value& value);

}  // namespace hierax::formats
