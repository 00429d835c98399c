// Backends that real Puppet runs for us, for SiteOptions::run_backends.
#pragma once

#include <memory>

#include "site/backend_loader.h"

namespace hierax::site_code {

/// It accepts any name, since only Puppet can tell whether there is such a function. Nothing is copied or started until
/// a function is called.
std::unique_ptr<lookup::BackendLoader> ruby_function_loader();

}  // namespace hierax::site_code
