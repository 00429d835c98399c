// Evaluates the manifests for one node, with the resolver answering their lookups.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "hierax/resolver.h"
#include "manifests/evaluation.h"

namespace hierax::fleet {

/// How much of an evaluation is needed. Both are as in NodeInput.
struct Extent {
  bool only_variables = false;
  std::set<std::string, std::less<>> until_read;
};

/// `classes` are the classifier's. With `options.unknowns`, a key that an unseen level may hold is unknown, not
/// missing. Without it, the site and the scope are all that the server has. `options.merge_for` wins over the merge of
/// a call.
manifests::Evaluation compile(const manifests::Code& code, const Site& site, const Scope& scope,
                              ResolverOptions options, Hash classes = {}, Extent extent = {});

/// As `puppet lookup --compile`: evaluates the manifests of the scope's environment, and calls `use` with a resolver
/// that sees the top scope and the classes as they are then. A lookup that reads an unknown variable throws
/// LookupError. Throws ConfigError if the compile must fail, and LimitError if it cannot be followed to its end.
void after_compile(const Site& site, const Scope& scope, ResolverOptions options, Hash classes,
                   const std::function<void(const Resolver&)>& use);

/// The code that a compile for the scope reads. Throws ConfigError if its environment does not exist.
std::unique_ptr<manifests::Code> code_for(const Site& site, const Scope& scope);

/// What `%{name}` means in the classes of a node once its site.pp has run, unless the scope has the variable itself.
std::optional<Value> variable_after(const manifests::Evaluation& evaluation, std::string_view name);

}  // namespace hierax::fleet
