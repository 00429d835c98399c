// Backends that are written in Puppet's language, which the evaluator of manifests runs.
#pragma once

#include <memory>

#include "manifests/evaluation.h"
#include "site/backend_loader.h"

namespace hierax::site_code {

/// A result that depends on an unknown is a BackendError with Remedy::skip_backend. With ResolverOptions::unknowns it
/// is an unknown value, or leaves the level unseen. Each function's file is read once.
std::unique_ptr<lookup::BackendLoader> puppet_function_loader();

/// What a failed lookup means to the code that made it. An error that Puppet would not have gives an unknown.
manifests::HieraReply reply_for(const Error& error);

}  // namespace hierax::site_code
