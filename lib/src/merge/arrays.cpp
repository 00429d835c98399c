#include "merge/arrays.h"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "hierax/error.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::merge {
namespace {

// Ruby's `|` compares each pair of elements up to this size. For more it uses a hash, where equal times differ.
constexpr std::size_t largest_scanned = 16;

std::string joined(const Array& elements, std::string_view separator) {
  check_stack_room();
  std::vector<std::string> parts;
  for (const Value& element : elements) {
    parts.push_back(element.is_array() ? joined(element.as_array(), separator) : ruby::to_s(element));
  }
  return join(parts, separator);
}

/// Keeps the first of each group of equal elements, and gives it the marks of the others.
template <class Equal>
Array first_of_each(Array elements, Equal equal) {
  const auto hash_at = [&](std::size_t index) { return elements[index].hash_code(); };
  const auto equal_at = [&](std::size_t left, std::size_t right) { return equal(elements[left], elements[right]); };
  std::unordered_set<std::size_t, decltype(hash_at), decltype(equal_at)> seen(0, hash_at, equal_at);
  const bool scan = elements.size() <= largest_scanned;
  std::size_t kept = 0;
  for (std::size_t next = 0; next < elements.size(); ++next) {
    if (kept != next) elements[kept] = std::move(elements[next]);
    std::size_t first = scan ? 0 : *seen.insert(kept).first;
    while (scan && first < kept && !equal_at(first, kept)) ++first;
    if (first == kept) {
      ++kept;
    } else if (const Value::Marks marks = elements[kept].marks(); marks != 0) {
      elements[first] = elements[first].marked(marks);
    }
  }
  elements.resize(kept);
  return elements;
}

}  // namespace

Value::Marks marks_of(const Array& elements) {
  Value::Marks marks = 0;
  for (const Value& element : elements) marks |= element.marks();
  return marks;
}

Array unique_elements(Array elements) {
  return first_of_each(std::move(elements), same_key);
}

Array without_repeats(Array elements) {
  if (elements.size() > largest_scanned) return unique_elements(std::move(elements));
  return first_of_each(std::move(elements), std::equal_to<>());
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
  const Value::Marks marks = marks_of(elements);
  Array fields;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t end = on_space ? rest.find_first_of(" \t\n\v\f\r") : rest.find(separator);
    if (separator.empty()) end = decode_utf8(rest).value_or(Character{0, 1}).size;
    end = std::min(end, rest.size());
    if (end > 0 || !on_space) fields.push_back(Value(rest.substr(0, end)).marked(marks));
    rest.remove_prefix(std::min(rest.size(), end + separator.size()));
  }
  while (!fields.empty() && fields.back().as_string().empty()) fields.pop_back();
  return fields;
}

}  // namespace hierax::merge
