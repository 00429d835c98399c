// Asking places in order, and merging what they give.
#pragma once

#include <cstddef>
#include <optional>

#include "lookup/invocation.h"
#include "lookup/key.h"
#include "merge/fold.h"

namespace hierax::lookup {

/// Asks places in order and merges what they give. Puppet does this at three depths (the locations of an entry, the
/// entries of a layer, the layers), and as merging is not associative, so must we.
///
/// `place_count` counts places that are known to be empty and are left out of `places`, as one place alone is
/// treated differently from one hit among several.
template <class Places, class Ask>
std::optional<Value> search(Places&& places, std::size_t place_count, const merge::Strategy& strategy,
                            Invocation& invocation, const Ask& ask) {
  if (strategy.kind() == merge::Strategy::Kind::first || place_count <= 1) {
    for (auto&& place : places) {
      if (std::optional<Value> value = ask(place)) return merge::Fold::of_only_place(strategy, std::move(*value));
    }
    return std::nullopt;
  }
  const Observed step(invocation,
                      [&] { return Step{Step::Kind::merge, std::string(strategy.name()), {}, strategy.options()}; });
  merge::Fold fold(strategy);
  for (auto&& place : places) {
    if (std::optional<Value> value = ask(place)) fold.add(std::move(*value));
  }
  std::optional<Value> merged = fold.finish();
  if (merged) invocation.report(Event::result, {}, *merged);
  return merged;
}

/// Runs one layer's search for a key, which must not lead back to that key.
template <class Search>
std::optional<Value> within_layer(Invocation& invocation, const Key& key, bool is_global, const Search& run) {
  try {
    const Invocation::Resolving resolving(invocation, key.text());
    return run();
  } catch (const Error& error) {
    invocation.note_failure(error, is_global, key.text());
    throw;
  }
}

}  // namespace hierax::lookup
