#include <algorithm>
#include <bit>

#include "hierax/value.h"
#include "support/stack.h"
#include "value/text_code.h"

namespace hierax {
namespace {

// Up to this size, comparing each key is quicker than hashing one.
constexpr std::size_t largest_unindexed = 8;
// Most hashes in data have a few keys, and would otherwise grow three times.
constexpr std::size_t first_capacity = 4;

bool is_same_key(const Value& left, const Value& right) {
  // Most keys are strings, and most strings that differ do so in length.
  if (left.is_string()) return left.expanded_size() == right.expanded_size() && left == right;
  return same_key(left, right);
}

}  // namespace

bool same_key(const Value& left, const Value& right) {
  if (left.is_data() || left.kind() != right.kind()) return left == right;
  if (left.shares_storage_with(right)) return true;
  check_stack_room();
  if (left.is_array()) return std::ranges::equal(left.as_array(), right.as_array(), same_key);
  if (left.is_hash()) {
    return left.as_hash().size() == right.as_hash().size() &&
           std::ranges::all_of(left.as_hash(), [&](const Hash::Entry& entry) {
             const Value* other = right.as_hash().find(entry.key);
             return other != nullptr && same_key(entry.value, *other);
           });
  }
  return !(left.is_rich() && left.as_rich().is_keyed_by_identity()) && left == right;
}

Hash::Hash(std::initializer_list<Entry> entries) {
  reserve(entries.size());
  for (const Entry& entry : entries) set(entry.key, entry.value);
}

template <class Matches>
const Hash::Entry* Hash::probe(std::size_t code, const Matches& matches) const {
  if (slots_.empty()) {
    const Entry* found = std::find_if(begin(), end(), [&](const Entry& entry) { return matches(entry.key); });
    return found == end() ? nullptr : found;
  }
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t slot = code & mask; slots_[slot] != 0; slot = (slot + 1) & mask) {
    const Entry& entry = entries_[slots_[slot] - 1];
    if (matches(entry.key)) return &entry;
  }
  return nullptr;
}

const Hash::Entry* Hash::find_entry(const Value& key) const {
  return probe(slots_.empty() ? 0 : key.hash_code(),
               [&](const Value& candidate) { return is_same_key(candidate, key); });
}

const Hash::Entry* Hash::find_entry(std::string_view key) const {
  return probe(slots_.empty() ? 0 : text_code(key),
               [&](const Value& candidate) { return candidate.is_string() && candidate.as_string() == key; });
}

bool Hash::set(Value key, Value value) {
  const std::size_t code = slots_.empty() ? 0 : key.hash_code();
  if (const Entry* found = probe(code, [&](const Value& candidate) { return is_same_key(candidate, key); })) {
    Entry& entry = entries_[static_cast<std::size_t>(found - begin())];
    entry.key = std::move(entry.key).derived_from(key);
    entry.value = std::move(value);
    return false;
  }
  if (entries_.capacity() == 0) reserve(first_capacity);
  entries_.push_back({std::move(key), std::move(value)});
  if (size() * 2 <= slots_.size()) {
    index(size() - 1, code);
  } else if (size() > largest_unindexed) {
    rebuild_index();
  }
  return true;
}

bool Hash::erase(const Value& key) {
  const Entry* found = find_entry(key);
  if (found == nullptr) return false;
  entries_.erase(entries_.begin() + (found - begin()));
  if (!slots_.empty()) rebuild_index();
  return true;
}

void Hash::index(std::size_t position, std::size_t code) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = code & mask;
  while (slots_[slot] != 0) slot = (slot + 1) & mask;
  slots_[slot] = static_cast<std::uint32_t>(position + 1);
}

void Hash::rebuild_index() {
  slots_.assign(std::bit_ceil(std::max(size() * 4 + 1, entries_.capacity() * 2)), 0);
  for (std::size_t position = 0; position < size(); ++position) index(position, entries_[position].key.hash_code());
}

}  // namespace hierax
