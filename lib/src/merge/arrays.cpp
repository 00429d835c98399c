#include "merge/arrays.h"

#include <algorithm>
#include <unordered_set>

#include "hierax/error.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::merge {
namespace {

std::string joined(const Array& elements, std::string_view separator) {
  check_stack_room();
  std::vector<std::string> parts;
  for (const Value& element : elements) {
    parts.push_back(element.is_array() ? joined(element.as_array(), separator) : ruby::to_s(element));
  }
  return join(parts, separator);
}

}  // namespace

Array without_repeats(Array elements) {
  constexpr std::size_t largest_scanned = 12;
  std::unordered_set<Value> seen;
  const bool scan = elements.size() <= largest_scanned;
  auto kept = elements.begin();
  for (auto element = elements.begin(); element != elements.end(); ++element) {
    if (scan ? std::find(elements.begin(), kept, *element) != kept : !seen.insert(*element).second) continue;
    if (kept != element) *kept = std::move(*element);
    ++kept;
  }
  elements.erase(kept, elements.end());
  return elements;
}

void append_flattened(Array& flat, const Array& elements) {
  check_stack_room();
  for (const Value& element : elements) {
    if (element.is_array()) {
      append_flattened(flat, element.as_array());
    } else {
      flat.push_back(element);
    }
  }
}

void sort_as_ruby(Array& elements) {
  // Ruby sorts with glibc's qsort_r, a merge sort, so 1 and 1.0 stay in their order.
  std::ranges::stable_sort(elements, [](const Value& left, const Value& right) {
    const std::optional<int> order = ruby::compare(left, right);
    if (order) return *order < 0;
    throw MergeError(
        fmt::format("cannot sort the merged array: {} and {} have no order", right.type_name(), left.type_name()), {},
        {Explained::never});
  });
}

Array rejoin_and_split(const Array& elements, std::string_view separator) {
  const std::string text = joined(elements, separator);
  // To Ruby, a single space stands for any run of white space, and no separator for every character.
  const bool on_space = separator == " ";
  Array fields;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t end = on_space ? rest.find_first_of(" \t\n\v\f\r") : rest.find(separator);
    if (separator.empty()) end = decode_utf8(rest).value_or(Character{0, 1}).size;
    end = std::min(end, rest.size());
    if (end > 0 || !on_space) fields.emplace_back(rest.substr(0, end));
    rest.remove_prefix(std::min(rest.size(), end + separator.size()));
  }
  while (!fields.empty() && fields.back().as_string().empty()) fields.pop_back();
  return fields;
}

}  // namespace hierax::merge
