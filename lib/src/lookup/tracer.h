// The observer behind Resolver::trace.
#pragma once

#include <string>
#include <vector>

#include "lookup/observer.h"

namespace hierax::lookup {

class Tracer final : public Observer {
 public:
  Traced traced;

  void on_key(std::string_view root) override { traced.keys.emplace_back(root); }
  void on_variable(std::string_view expression) override { traced.variables.emplace_back(expression); }
  void on_source(Source&& source) override { traced.sources.push_back(std::move(source)); }
  void on_warning(const Warning& warning) override { traced.warnings.push_back(warning); }
};

}  // namespace hierax::lookup
