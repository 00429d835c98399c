#include "fleet/check/spelling.h"

#include <algorithm>
#include <tuple>

#include "support/cursor.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// From near to far.
enum class Distance { same, swapped_letters, one_letter, two_letters, other_number };

std::string folded_name(std::string_view name) {
  return replace_all(ascii_lower(name), "-", "_");
}

std::vector<std::size_t> variant_hashes(const std::string& name) {
  constexpr std::size_t shortest = 4;
  constexpr std::size_t longest = 200;
  const std::hash<std::string> hash;
  std::vector<std::size_t> hashes{hash(name)};
  if (name.size() < shortest || name.size() > longest) return hashes;
  for (std::size_t at = 0; at < name.size(); ++at) hashes.push_back(hash(std::string(name).erase(at, 1)));
  return hashes;
}

/// For two names that share a variant.
Distance distance_between(std::string_view left, std::string_view right) {
  while (!left.empty() && !right.empty() && left.front() == right.front()) {
    left.remove_prefix(1);
    right.remove_prefix(1);
  }
  while (!left.empty() && !right.empty() && left.back() == right.back()) {
    left.remove_suffix(1);
    right.remove_suffix(1);
  }
  if (left.empty() && right.empty()) return Distance::same;
  // "dns1" and "dns2" are two names.
  if (std::ranges::all_of(left, is_digit) && std::ranges::all_of(right, is_digit)) return Distance::other_number;
  if (left.size() <= 1 && right.size() <= 1) return Distance::one_letter;
  const bool is_swap = left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0];
  return is_swap ? Distance::swapped_letters : Distance::two_letters;
}

}  // namespace

void Speller::add(std::string_view name) {
  for (const std::size_t hash : variant_hashes(folded_name(name))) by_variant_.emplace(hash, names_.size());
  names_.emplace_back(name);
}

std::optional<std::string> Speller::nearest(std::string_view written) const {
  const std::string folded = folded_name(written);
  std::optional<std::pair<Distance, std::string_view>> best;
  for (const std::size_t hash : variant_hashes(folded)) {
    for (auto [entry, end] = by_variant_.equal_range(hash); entry != end; ++entry) {
      const std::string_view name = names_[entry->second];
      const std::pair candidate(distance_between(folded, folded_name(name)), name);
      if (name != written && candidate.first != Distance::other_number && (!best || candidate < *best))
        best = candidate;
    }
  }
  return best ? std::optional(std::string(best->second)) : std::nullopt;
}

std::optional<std::string> Speller::slip_for(std::string_view written) const {
  // Short words that differ in one letter, such as "site" and "size", are common.
  constexpr std::size_t shortest_with_other_letter = 5;
  std::optional<std::string> name = nearest(written);
  if (!name) return std::nullopt;
  const bool is_long = std::min(written.size(), name->size()) >= shortest_with_other_letter;
  const Distance most = is_long ? Distance::one_letter : Distance::swapped_letters;
  return distance_between(folded_name(written), folded_name(*name)) <= most ? name : std::nullopt;
}

}  // namespace hierax::fleet::lint
