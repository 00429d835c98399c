// Notices where MRI and JRuby read a site differently, so that only such a site is gone over twice.
#pragma once

#include <mutex>
#include <set>
#include <string>

#include "hierax/fleet.h"

namespace hierax::fleet {

/// What a fleet without a runtime has come across so far. Threads may share it.
class RuntimeDifferences {
 public:
  void add(const std::string& path, bool is_glob);
  std::set<std::string> files() const;
  bool has_globs() const;

 private:
  mutable std::mutex mutex_;
  std::set<std::string> files_;
  bool has_globs_ = false;
};

/// The same fleet on JRuby. One that was given a runtime keeps it.
Fleet on_jruby(const Fleet& fleet);

}  // namespace hierax::fleet
