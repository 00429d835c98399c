#include "inputs/sources/data_file.h"

#include <algorithm>

#include "inputs/language/values.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

bool may_show_detail(const DataFault& fault, const StrictData& data, const IsPublic& is_public) {
  if (fault.owner) return is_public(*fault.owner);
  if (!data.mapping) return false;
  const Hash& entries = data.mapping->as_hash();
  return entries.contains(fault.detail) || std::ranges::all_of(entries, [&](const Hash::Entry& entry) {
           return entry.key.is_string() && is_public(entry.key.as_string());
         });
}

struct Reach {
  /// Two for each step that matches, and one for an element that only has the same index.
  std::size_t score = 0;
  int line = 0;
};

Reach follow(const Array& trail, const Value& merged, const Written& place) {
  Reach reach{.line = place.position.line};
  const Value* result = &merged;
  const Value* written = &place.value;
  for (const Value& step : trail) {
    const Value& container = unmarked(*result);
    if (container.is_hash() && written->is_hash()) {
      const Hash::Entry* entry = written->as_hash().find_entry(step);
      if (entry == nullptr) break;
      result = container.as_hash().find(step);
      written = &entry->value;
      reach = {reach.score + 2, entry->key.line() > 0 ? entry->key.line() : reach.line};
    } else if (container.is_array() && written->is_array()) {
      // A merge moves elements, so an equal one is better evidence than the index.
      const Array& elements = written->as_array();
      const auto index = static_cast<std::size_t>(step.as_integer());
      result = &container.as_array()[index];
      const bool in_place = index < elements.size() && elements[index] == *result;
      const auto equal = in_place ? elements.begin() + step.as_integer() : std::ranges::find(elements, *result);
      if (equal == elements.end() && index >= elements.size()) break;
      written = equal != elements.end() ? &*equal : &elements[index];
      reach = {reach.score + (equal != elements.end() ? 2 : 1), written->line() > 0 ? written->line() : reach.line};
    } else {
      break;
    }
  }
  return reach;
}

}  // namespace

void refuse_fault(const DataFault& fault, const StrictData& data, const std::string& path, const IsPublic& is_public,
                  Refusals& refusals) {
  std::string message = fault.owner && !fault.owner->empty() ? fmt::format("under {}: ", quote(*fault.owner)) : "";
  message += fault.message;
  if (!fault.detail.empty() && may_show_detail(fault, data, is_public))
    message += fmt::format(": {}", quote(fault.detail));
  refusals.add(fault.rule, {path, fault.line, fault.column}, std::move(message));
}

void refuse_unnamed_keys(const Hash& entries, const std::string& path, Refusals& refusals) {
  for (const Hash::Entry& entry : entries) {
    if (entry.key.is_string()) continue;
    refusals.add(Rule::non_string_key, {path, entry.key.line(), entry.key.column()},
                 fmt::format("a key must be a string, not {}; put it in quotes", describe(entry.key)));
  }
}

Position locate(const Mismatch& mismatch, const Value& merged, const std::vector<Written>& places) {
  Position best = places.front().position;
  std::size_t best_score = 0;
  for (const Written& place : places) {
    const Reach reach = follow(mismatch.trail, merged, place);
    if (reach.score <= best_score) continue;
    best = {place.position.path, reach.line};
    best_score = reach.score;
  }
  return best;
}

}  // namespace hierax::inputs
