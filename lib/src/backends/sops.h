// The backends that decrypt a file by running sops.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "hierax/backend.h"

namespace hierax::backends {

struct SopsSettings {
  /// Sees each file's decrypted text, which is YAML or else JSON, before it is parsed.
  std::function<void(const std::string& path, std::string_view plaintext, bool is_yaml)> on_decrypted;
};

/// Adds `sops_data` and `sops`, which take the format from the file's extension, and `sops_yaml`, `sops_json`,
/// `sops_ini` and `sops_dotenv`. Each takes the option `sops_timeout`, in seconds.
void add_sops_backends(Backends& backends, const SopsSettings& settings = {});

}  // namespace hierax::backends
