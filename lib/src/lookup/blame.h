// Finding the file and line of a fault after it has happened. Merged values do not carry their files.
#pragma once

#include <optional>
#include <string_view>

#include "hierax/error.h"
#include "lookup/key.h"
#include "lookup/layers/layers.h"
#include "lookup/lookup_options.h"

namespace hierax::lookup {

/// Gives an error without a file the place of the key's definition, and a merge error all of its places.
void blame_definition(Error& error, const Key& key, Layers& layers, const Invocation& failed);

/// Gives an error without a file the place of a `lookup_options` entry or, for null, of the hash most likely at fault.
void blame_options(Error& error, const KeyOptions* entry, std::optional<std::string_view> module, Layers& layers,
                   const Invocation& failed);

}  // namespace hierax::lookup
