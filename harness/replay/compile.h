// Queries that compile: what we claim about a compile's lookups, and whether Puppet's compile bears that out.
#pragma once

#include "golden/answer.h"
#include "hierax/resolver.h"
#include "replay/judge.h"

namespace hierax::harness {

// Puppet's answer is an error, or lists each lookup as {key, merge, value}. It has no `merge` if the call gave none,
// and no `value` for a miss.
//
// Ours is an error if the compile must fail. Otherwise it has:
// - `lookups`: as Puppet's, but with `must`, with the known `parts` in place of a key that is a pattern, and with a
//   list of what is `unknown` among "merge" and "value";
// - `unread`: only if code that we cannot follow may read further keys. It lists the data's keys that none can.

/// Evaluates the manifests. Throws Error.
Answer compile_claims(const Site& site, const Scope& scope);

/// Each lookup that must happen is in Puppet's list, each of Puppet's may happen, and a certain failure is one. Unless
/// the query `has_unknowns`, each of Puppet's lookups also must happen, and its failure is certain and of our kind.
Judgement judge_compile(const ScenarioQuery& query, const Answer& puppet, const Answer& ours);

/// How many of Puppet's lookups we say must happen, with a known merge and value.
std::size_t proven_lookups(const Answer& puppet, const Answer& ours);

}  // namespace hierax::harness
