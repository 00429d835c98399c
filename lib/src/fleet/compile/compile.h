// Evaluates the manifests for one node, with the resolver answering their lookups.
#pragma once

#include <optional>
#include <string_view>

#include "hierax/resolver.h"
#include "manifests/evaluation.h"

namespace hierax::fleet {

/// `classes` are the classifier's. With `options.unknowns`, a key that an unseen level may hold is unknown, not
/// missing. `options.merge_for` wins over the merge of a call.
manifests::Evaluation compile(const manifests::Code& code, const Site& site, const Scope& scope,
                              ResolverOptions options, Hash classes = {});

/// What `%{name}` means in the classes of a node once its site.pp has run, unless the scope has the variable itself.
std::optional<Value> variable_after(const manifests::Evaluation& evaluation, std::string_view name);

}  // namespace hierax::fleet
