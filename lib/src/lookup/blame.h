#pragma once

#include <optional>
#include <string_view>

#include "hierax/error.h"
#include "lookup/key.h"
#include "lookup/lookup_options.h"

namespace hierax::lookup {

// Merged values do not know their files, so a fault in one is traced back only after it has happened.

/// Gives an error without a file the place of the key's definition, and a merge error all of its places.
void blame_definition(Error& error, const Key& key, Engine& engine);

/// Gives an error without a file the place of a `lookup_options` entry or, for null, of the hash most likely at fault.
void blame_options(Error& error, const KeyOptions* entry, std::optional<std::string_view> module, Engine& engine);

template <class Action>
auto blaming_options(const KeyOptions* entry, std::optional<std::string_view> module, Engine& engine,
                     const Action& action) {
  try {
    return action();
  } catch (Error& error) {
    blame_options(error, entry, module, engine);
    throw;
  }
}

}  // namespace hierax::lookup
