// What a lookup reports without failing.
#pragma once

#include <functional>
#include <string>

#include "hierax/error.h"

namespace hierax {

enum class WarningKind {
  byte_order_mark,          ///< Puppet misreads the file because of one
  undefined_variable,       ///< in data, under Strict::warning
  undefined_path_variable,  ///< in hiera.yaml, where the level then silently drops out
  dangling_lookup,          ///< `%{lookup()}`, `%{hiera()}` or `%{alias()}` of a key that has no value
  ignored_data,             ///< a file that is not a hash, or a module's key outside its namespace
  ignored_config,           ///< a hiera.yaml that its layer does not read
  deprecated,
  harmless,         ///< Puppet logs it, but it is usually meant: an empty data file, or a fact named `environment`
  outside_datadir,  ///< a location that `confine_locations` kept closed
  link_loop,        ///< a location whose symbolic links lead in a circle, which Puppet takes for absent
  missing_member,   ///< a dotted variable whose root lacks the member. Only with ResolverOptions::unknowns.
};

/// Something that does not stop a lookup, but that its author may not have meant.
struct Warning {
  WarningKind kind;
  std::string message;
  Position position;
  /// The variable or key that the warning is about, if any.
  std::string subject;
};

/// Called on the thread that does the lookup. An empty handler drops warnings.
using WarningHandler = std::function<void(const Warning&)>;

}  // namespace hierax
