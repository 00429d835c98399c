// The rules that judge one file by what is written in it, whichever nodes read it. Each has a file of its own.
#pragma once

#include <optional>
#include <string>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/inventory.h"
#include "fleet/check/rules.h"

namespace hierax::fleet::lint {

using TextRule = void(const Inventory& inventory, const SiteFile& file, Drafts& drafts);

/// These three judge a hiera.yaml too.
TextRule find_byte_order_mark;
TextRule find_duplicate_keys;
TextRule find_disputed_syntax;

TextRule find_broken_ciphertexts;
TextRule find_ignored_lookup_options;
TextRule find_keys_outside_module;
TextRule find_malformed_keys;
TextRule find_plaintext_secrets;
TextRule find_surprising_scalars;
TextRule find_typographic_characters;
TextRule find_undecrypted_ciphertexts;
TextRule find_unexpanded_interpolations;

/// For a key that looks like a class parameter's but cannot be one: the name that was probably meant.
std::optional<std::string> well_formed_key(const std::string& key);

/// Whether a name in lookup_options looks like a pattern but lacks the ^ that makes it one.
bool lacks_pattern_mark(const std::string& name);

}  // namespace hierax::fleet::lint
