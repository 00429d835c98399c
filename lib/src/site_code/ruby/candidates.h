// The keys to ask a function for, since it cannot list those that it has.
#pragma once

#include <string>
#include <vector>

#include "manifests/code.h"

namespace hierax::site_code {

/// Each class parameter, each key that a call names, and each qualified name that a template or Ruby code mentions.
std::vector<std::string> keys_in_code(const manifests::Code& code);

/// The top-level keys of the YAML and JSON files under a datadir, and the keys that the files' names could stand for.
std::vector<std::string> keys_in_datadir(const FileSystem& files, const std::string& datadir, const Limits& limits);

}  // namespace hierax::site_code
