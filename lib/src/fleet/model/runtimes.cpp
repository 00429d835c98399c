#include "fleet/model/runtimes.h"

#include "fleet/model/state.h"

namespace hierax::fleet {

void RuntimeDifferences::add(const std::string& path, bool is_glob) {
  const std::lock_guard lock(mutex_);
  if (is_glob) {
    has_globs_ = true;
  } else {
    files_.insert(path);
  }
}

std::set<std::string> RuntimeDifferences::files() const {
  const std::lock_guard lock(mutex_);
  return files_;
}

bool RuntimeDifferences::has_globs() const {
  const std::lock_guard lock(mutex_);
  return has_globs_;
}

Fleet on_jruby(const Fleet& fleet) {
  if (fleet.site().options().runtime) return fleet;
  FleetOptions options = fleet.state().given;
  options.root = fleet.root();
  options.nodes = fleet.nodes();
  options.settings.runtime = Runtime::jruby;
  options.site.on_warning = nullptr;  // the fleet itself has given them
  return Fleet(std::move(options));
}

}  // namespace hierax::fleet
