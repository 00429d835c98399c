// The way in for backends that a site's own code defines, whose languages lie above this layer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "config/environment.h"
#include "hierax/backend.h"
#include "support/file_system/file_system.h"

namespace hierax::lookup {

/// Finds the functions of one language. Each site has its own, which all of the site's threads share.
class BackendLoader {
 public:
  virtual ~BackendLoader() = default;
  /// Null if the environment has no such function in this language. The backend lives as long as the loader.
  virtual const Backend* find(const std::string& name, const config::Environment& environment, const Files& files,
                              const Limits& limits) = 0;
};

using BackendLoaders = std::vector<std::unique_ptr<BackendLoader>>;

}  // namespace hierax::lookup
