#pragma once

#include <hierax/value.h>

#include <string>
#include <string_view>

/// Reads one TOML file. Keys keep the file's order, and dates and times become strings.
/// Throws hierax::BackendError.
hierax::Hash parse_toml(std::string_view bytes, const std::string& path);
