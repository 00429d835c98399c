#include <algorithm>
#include <unordered_map>

#include "convert/constructor.h"
#include "rich/binary.h"
#include "support/stack.h"
#include "types/matching/match.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

Array counted(const Value& first, const Value& last, const Limits& limits) {
  constexpr std::string_view problem = "the conversion would make too many elements";
  if (!first.is_integer() || !last.is_integer()) check_converted_size(UINT64_MAX, problem, limits);
  const auto steps = static_cast<std::uint64_t>(last.as_integer()) - static_cast<std::uint64_t>(first.as_integer());
  check_converted_size(std::max(steps, steps + 1), problem, limits);
  Array numbers;
  numbers.reserve(steps + 1);
  for (std::uint64_t step = 0; step <= steps; ++step) {
    numbers.emplace_back(static_cast<std::int64_t>(static_cast<std::uint64_t>(first.as_integer()) + step));
  }
  return numbers;
}

Array characters_of(const Value& string) {
  Array characters;
  for (std::string_view rest = string.as_string(); !rest.empty();) {
    const auto character = string.is_binary_string() ? std::nullopt : decode_utf8(rest);
    std::string bytes(rest.substr(0, character ? character->size : 1));
    rest.remove_prefix(bytes.size());
    characters.push_back(string.is_binary_string() ? Value::binary_string(std::move(bytes)) : std::move(bytes));
  }
  return characters;
}

// What iterating over a value yields. The value is an Iterable or a Binary.
Array elements_of(const Value& from, const Limits& limits) {
  if (from.is_array()) return from.as_array();
  if (from.is_string()) return characters_of(from);
  if (from == 0) return {};
  if (is_whole_number(from)) return counted(0, from.is_integer() ? from.as_integer() - 1 : from, limits);
  if (const NodePtr given = as_type(from)) {
    const Node& type = unaliased(*given);
    return type.kind == Kind::enumeration ? type.values : counted(type.range.from, type.range.to, limits);
  }
  Array elements;
  if (const auto* binary = rich_cast<Binary>(from)) {
    for (const char byte : binary->bytes()) elements.emplace_back(static_cast<unsigned char>(byte));
  } else {
    for (const auto& [key, value] : from.as_hash()) elements.emplace_back(Array{key, value});
  }
  return elements;
}

Value hash_from_pairs(const Call& call) {
  Hash hash;
  for (const Value& pair : call.arguments[0].as_array()) hash.set(pair.as_array()[0], pair.as_array()[1]);
  return hash;
}

Value hash_from_alternating(const Call& call) {
  if (call[0].is_hash()) return call[0];
  if (!matches(*plain(Kind::iterable), call[0])) fail("it takes something that has elements");
  const Array elements = elements_of(call[0], call.limits);
  if (elements.size() % 2 != 0) fail("an odd number of elements cannot be keys and values");
  Hash hash;
  for (std::size_t index = 0; index < elements.size(); index += 2) hash.set(elements[index], elements[index + 1]);
  return hash;
}

Value keyed_by_index(const Value& value) {
  check_stack_room();
  if (!value.is_array()) return value;
  Hash hash;
  for (const Value& element : value.as_array()) hash.set(hash.size(), keyed_by_index(element));
  return hash;
}

// A value that can be changed in place along a path. An array or hash is taken apart when a path first enters it.
class Branch {
 public:
  explicit Branch(Value value = {}) : value_(std::move(value)) {}

  // A hash gains a missing key, with an empty hash. `padding` counts the undefs that lengthen arrays.
  Branch& child(const Value& key, std::uint64_t& padding, const Limits& limits) {
    open();
    if (value_.is_hash()) {
      const auto [position, is_new] = positions_.try_emplace(key, children_.size());
      if (is_new) {
        keys_.push_back(key);
        children_.emplace_back(Hash{});
      }
      return children_[position->second];
    }
    const auto size = static_cast<std::int64_t>(children_.size());
    if (!key.is_integer() || key.as_integer() < -size) fail("a path leads to no element of an array");
    const auto index = static_cast<std::size_t>(key.as_integer() < 0 ? key.as_integer() + size : key.as_integer());
    if (index >= children_.size()) {
      check_converted_size(padding += index - children_.size(), "a path has too large an index", limits);
      children_.resize(index + 1);
    }
    return children_[index];
  }

  Value to_value() const {
    check_stack_room();
    if (!opened_) return value_;
    Array values(children_.size());
    std::ranges::transform(children_, values.begin(), &Branch::to_value);
    if (value_.is_array()) return values;
    Hash hash;
    for (std::size_t index = 0; index < values.size(); ++index) hash.set(keys_[index], std::move(values[index]));
    return hash;
  }

 private:
  void open() {
    if (std::exchange(opened_, true)) return;
    if (value_.is_array()) {
      for (const Value& element : value_.as_array()) children_.emplace_back(element);
      return;
    }
    if (!value_.is_hash()) fail("a path leads through {}, which has no entries", value_.type_name());
    for (const auto& [key, value] : value_.as_hash()) {
      positions_.emplace(key, children_.size());
      keys_.push_back(key);
      children_.emplace_back(value);
    }
  }

  Value value_;
  bool opened_ = false;
  std::vector<Branch> children_;
  Array keys_;
  std::unordered_map<Value, std::size_t> positions_;
};

// The entries that a value at the empty path adds to the root.
Value root_entries(const Value& value) {
  if (value.is_hash()) return value;
  if (!value.is_array()) fail("the value at the empty path must be an array or a hash");
  Hash hash;
  for (const Value& element : value.as_array()) hash.set(hash.size(), element);
  return hash;
}

Value hash_from_paths(const Call& call) {
  if (call[1].is_undef()) return hash_from_pairs(call);
  Branch root(Hash{});
  std::uint64_t padding = 0;
  for (const Value& pair : call.arguments[0].as_array()) {
    const Array& path = pair.as_array()[0].as_array();
    const Value& value = pair.as_array()[1];
    if (path.size() > call.limits.nesting) throw limit_error("a path is too long", call.limits, &Limits::nesting);
    if (path.empty()) {
      const Value entries = root_entries(value);
      for (const auto& entry : entries.as_hash()) root.child(entry.key, padding, call.limits) = Branch(entry.value);
      continue;
    }
    Branch* branch = &root;
    for (const Value& key : path) branch = &branch->child(key, padding, call.limits);
    *branch = Branch(call[1] == "hash_tree" ? keyed_by_index(value) : value);
  }
  return root.to_value();
}

}  // namespace

Value new_collection(Overload overload, const Call& call) {
  switch (overload) {
    case Overload::array_of_elements: return elements_of(call[0], call.limits);
    case Overload::array_around: return call[0].is_array() ? call[0] : Value(Array{call[0]});
    case Overload::hash_from_paths: return hash_from_paths(call);
    case Overload::hash_from_pairs: return hash_from_pairs(call);
    default: return hash_from_alternating(call);
  }
}

}  // namespace hierax::types
