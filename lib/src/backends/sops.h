#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "hierax/backend.h"

namespace hierax::backends {

struct SopsSettings {
  /// A hierarchy entry's `sops_timeout` option, in seconds, overrides it.
  std::chrono::milliseconds timeout = std::chrono::seconds(30);
  /// Sees each file's decrypted text, which is YAML or else JSON, before it is parsed.
  std::function<void(const std::string& path, std::string_view plaintext, bool is_yaml)> on_decrypted;
};

/// Adds `sops_data` and `sops`, which take the format from the file's extension, and `sops_yaml`, `sops_json`,
/// `sops_ini` and `sops_dotenv`.
void add_sops_backends(Backends& backends, const SopsSettings& settings = {});

}  // namespace hierax::backends
