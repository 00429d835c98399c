// What the backends that read one file share: their path option, and parsing into a hash.
#pragma once

#include <string>
#include <string_view>

#include "formats/source.h"
#include "hierax/backend.h"

namespace hierax::backends {

/// The location's path. Throws ConfigError if the hierarchy entry names no files.
const std::string& required_path(const Hash& options, std::string_view function);

/// As required_path, for a function that takes no options at all, as Puppet's own data_hash functions do.
const std::string& only_path(const Hash& options, std::string_view function);

/// A source whose warnings go to the context.
formats::Source source_of(std::string_view bytes, const std::string& path, Context& context);

/// A YAML data document, with symbol keys turned into strings. It need not be a hash; undef if there is none.
Value parse_yaml_data(const formats::Source& source);

/// The document if it is a hash. Otherwise an empty hash and a warning or, under Strict::error and unless the
/// document is empty, a BackendError. Call it outside a FileParser, as it depends on the scope.
Value require_yaml_hash(const Value& document, const std::string& path, Context& context);

/// The hash of a YAML data file, through the site's cache.
Value read_yaml_hash(const std::string& path, Context& context);

Backend yaml_backend();
Backend json_backend();

}  // namespace hierax::backends
