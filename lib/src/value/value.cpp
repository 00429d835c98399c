#include "hierax/value.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include "hierax/error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"
#include "value/template.h"
#include "value/text_code.h"

namespace hierax {

template <class Content>
struct Value::NodeOf : Value::Node {
  explicit NodeOf(Content initial) : content(std::move(initial)) {}
  Content content;
};

struct Value::Text {
  std::string bytes;
  bool binary;
};

// Only a string with `%{` pays for the room.
struct Value::TemplateNode : NodeOf<Text> {
  explicit TemplateNode(Text text) : NodeOf(std::move(text)), parts(content.bytes) {}
  Template parts;
};

namespace {

using RichPointer = std::shared_ptr<const Rich>;

std::string_view name_of(Value::Kind kind) {
  switch (kind) {
    case Value::Kind::undef: return "Undef";
    case Value::Kind::boolean: return "Boolean";
    case Value::Kind::integer:
    case Value::Kind::big_integer: return "Integer";
    case Value::Kind::floating: return "Float";
    case Value::Kind::default_keyword: return "Default";
    case Value::Kind::string: return "String";
    case Value::Kind::symbol: return "Symbol";
    case Value::Kind::array: return "Array";
    case Value::Kind::hash: return "Hash";
    case Value::Kind::sensitive: return "Sensitive";
    case Value::Kind::rich: return "RichData";
  }
  return "Any";
}

std::size_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 31U)) * 0x9E3779B97F4A7C15U;
  return bits ^ (bits >> 29U);
}

}  // namespace

Value::Value(Kind kind, std::string bytes, bool binary) : kind_(kind) {
  // Puppet takes the symbol :undef for undef.
  if (kind == Kind::symbol) traits_ = bytes == "undef" ? symbol_trait : symbol_trait | not_data_trait;
  if (kind == Kind::string && bytes.find("%{") != std::string::npos) traits_ = interpolation_trait;
  const std::size_t size = bytes.size();
  payload_.node = contains_interpolation() ? new TemplateNode({std::move(bytes), binary})
                                           : new NodeOf<Text>({std::move(bytes), binary});
  payload_.node->expanded_size += size;
}

Value::Value(std::string text) : Value(Kind::string, std::move(text), false) {}

Value::Value(Array elements) : payload_{.node = new NodeOf<Array>(std::move(elements))}, kind_(Kind::array) {
  for (const Value& element : as_array()) include_child(element);
  ++payload_.node->depth;
}

Value::Value(Hash entries) : payload_{.node = new NodeOf<Hash>(std::move(entries))}, kind_(Kind::hash) {
  for (const auto& [key, value] : as_hash()) {
    if (!key.is_string()) {
      traits_ |= not_data_trait;
      if (!key.is_number() || (key.is_float() && std::isnan(key.as_float()))) traits_ |= unusual_key_trait;
    }
    include_child(key);
    include_child(value);
  }
  ++payload_.node->depth;
}

void Value::include_child(const Value& child) noexcept {
  Node& node = *payload_.node;
  traits_ |= child.traits_;
  node.depth = std::max(node.depth, static_cast<std::uint32_t>(child.depth()));
  if (__builtin_add_overflow(node.expanded_size, child.expanded_size(), &node.expanded_size)) {
    node.expanded_size = std::numeric_limits<std::uint64_t>::max();
  }
}

Value Value::integer_from_decimal(std::string_view decimal) {
  const bool negative = decimal.starts_with('-');
  std::string_view digits = decimal.substr(negative ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    throw ArgumentError("an integer needs decimal digits");
  }
  std::int64_t small = 0;
  if (std::from_chars(decimal.data(), decimal.data() + decimal.size(), small).ec == std::errc()) return small;
  digits.remove_prefix(digits.find_first_not_of('0'));
  return {Kind::big_integer, fmt::format("{}{}", negative ? "-" : "", digits), false};
}

Value Value::binary_string(std::string bytes) {
  return {Kind::string, std::move(bytes), true};
}

Value Value::symbol(std::string name) {
  return {Kind::symbol, std::move(name), false};
}

Value Value::sensitive(Value secret) {
  Value wrapper;
  wrapper.payload_.node = new NodeOf<Value>(std::move(secret));
  wrapper.kind_ = Kind::sensitive;
  wrapper.include_child(wrapper.unwrap());
  // Nothing looks inside a Sensitive: it is neither interpolated nor validated.
  wrapper.traits_ = wrapper.marks() | sensitive_trait | not_data_trait;
  return wrapper;
}

Value Value::rich(std::shared_ptr<const Rich> object) {
  if (!object) throw ArgumentError("a rich value needs an object");
  const std::size_t size = object->text_size();
  Value wrapper;
  wrapper.payload_.node = new NodeOf<RichPointer>(std::move(object));
  wrapper.payload_.node->expanded_size += size;
  wrapper.kind_ = Kind::rich;
  wrapper.traits_ = not_data_trait;
  return wrapper;
}

Value Value::default_keyword() noexcept {
  Value keyword;
  keyword.kind_ = Kind::default_keyword;
  keyword.traits_ = not_data_trait;
  return keyword;
}

Value Value::marked(Marks marks) const {
  Value result = *this;
  if (marks == 0) return result;
  check_stack_room();
  if (is_array()) {
    Array elements;
    for (const Value& element : as_array()) elements.push_back(element.marked(marks));
    result = std::move(elements);
  } else if (is_hash()) {
    Hash entries;
    for (const auto& [key, value] : as_hash()) entries.set(key.marked(marks), value.marked(marks));
    result = std::move(entries);
  } else if (is_sensitive()) {
    result = sensitive(unwrap().marked(marks));
  }
  result.traits_ |= marks | this->marks();
  return std::move(result).at_line(line_, column_);
}

void Value::release() noexcept {
  Node* node = payload_.node;
  if (node->references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  switch (kind_) {
    case Kind::array: delete static_cast<NodeOf<Array>*>(node); break;
    case Kind::hash: delete static_cast<NodeOf<Hash>*>(node); break;
    case Kind::sensitive: delete static_cast<NodeOf<Value>*>(node); break;
    case Kind::rich: delete static_cast<NodeOf<RichPointer>*>(node); break;
    default:
      if (contains_interpolation()) {
        delete static_cast<TemplateNode*>(node);
      } else {
        delete static_cast<NodeOf<Text>*>(node);
      }
  }
}

void Value::throw_wrong_kind(Kind expected) const {
  throw ArgumentError(fmt::format("the value is of type {}, not {}",
                                  is_big_integer() ? "Integer (beyond 64 bits)" : type_name(), name_of(expected)));
}

template <class Content>
const Content& Value::content(Kind expected) const {
  if (kind_ != expected) throw_wrong_kind(expected);
  return static_cast<const NodeOf<Content>*>(payload_.node)->content;
}

bool Value::is_binary_string() const noexcept {
  return is_string() && static_cast<const NodeOf<Text>*>(payload_.node)->content.binary;
}

bool Value::as_boolean() const {
  if (!is_boolean()) throw_wrong_kind(Kind::boolean);
  return payload_.integer != 0;
}

std::int64_t Value::as_integer() const {
  if (!is_integer()) throw_wrong_kind(Kind::integer);
  return payload_.integer;
}

double Value::as_float() const {
  if (!is_float()) throw_wrong_kind(Kind::floating);
  return payload_.floating;
}

const std::string& Value::as_big_integer() const {
  return content<Text>(Kind::big_integer).bytes;
}

const std::string& Value::as_string() const {
  return content<Text>(Kind::string).bytes;
}

const Template& Value::as_template() const {
  if (!is_string() || !contains_interpolation()) throw ArgumentError("the value is not a string with %{");
  return static_cast<const TemplateNode*>(payload_.node)->parts;
}

const std::string& Value::as_symbol() const {
  return content<Text>(Kind::symbol).bytes;
}

const Array& Value::as_array() const {
  return content<Array>(Kind::array);
}

const Hash& Value::as_hash() const {
  return content<Hash>(Kind::hash);
}

const Rich& Value::as_rich() const {
  return *content<RichPointer>(Kind::rich);
}

const Value& Value::unwrap() const {
  return content<Value>(Kind::sensitive);
}

std::string_view Value::type_name() const {
  return is_rich() ? as_rich().type_name() : name_of(kind_);
}

std::size_t Value::hash_code() const {
  switch (kind_) {
    case Kind::string:
    case Kind::symbol:
    case Kind::big_integer: return text_code(content<Text>(kind_).bytes);
    case Kind::floating:
      return payload_.floating == 0 || std::isnan(payload_.floating)
                 ? 0
                 : mix(std::bit_cast<std::uint64_t>(payload_.floating));
    case Kind::boolean:
    case Kind::integer: return mix(static_cast<std::uint64_t>(payload_.integer));
    case Kind::array: {
      check_stack_room();
      std::size_t code = 1;
      for (const Value& element : as_array()) code = mix(code + element.hash_code());
      return code;
    }
    case Kind::hash: {
      check_stack_room();
      std::size_t code = 2;
      for (const auto& [key, value] : as_hash()) code += mix(mix(key.hash_code()) + value.hash_code());
      return code;
    }
    case Kind::sensitive: return mix(unwrap().hash_code());
    case Kind::rich: return std::hash<std::string>()(as_rich().to_string());
    default: return static_cast<std::size_t>(kind_);
  }
}

bool operator==(const Value& left, const Value& right) {
  if (left.kind() != right.kind()) return false;
  if (left.shares_storage_with(right)) return true;
  switch (left.kind()) {
    case Value::Kind::boolean: return left.as_boolean() == right.as_boolean();
    case Value::Kind::integer: return left.as_integer() == right.as_integer();
    // YAML's NaN is one object in Ruby, so it equals itself in arrays and hashes.
    case Value::Kind::floating:
      return left.as_float() == right.as_float() || (std::isnan(left.as_float()) && std::isnan(right.as_float()));
    case Value::Kind::big_integer: return left.as_big_integer() == right.as_big_integer();
    case Value::Kind::string:
      return left.as_string() == right.as_string() &&
             (left.is_binary_string() == right.is_binary_string() || is_ascii(left.as_string()));
    case Value::Kind::symbol: return left.as_symbol() == right.as_symbol();
    case Value::Kind::array: check_stack_room(); return left.as_array() == right.as_array();
    case Value::Kind::hash:
      check_stack_room();
      return left.as_hash().size() == right.as_hash().size() &&
             std::ranges::all_of(left.as_hash(), [&](const Hash::Entry& entry) {
               const Value* other = right.as_hash().find(entry.key);
               return other != nullptr && entry.value == *other;
             });
    case Value::Kind::sensitive: return left.unwrap() == right.unwrap();
    case Value::Kind::rich:
      return left.type_name() == right.type_name() && left.as_rich().to_string() == right.as_rich().to_string();
    default: return true;
  }
}

bool identical(const Value& left, const Value& right) {
  if (left.kind() != right.kind()) return false;
  if (left.shares_storage_with(right)) return true;
  switch (left.kind()) {
    case Value::Kind::floating:
      return left == right && (left.as_float() != 0 || std::signbit(left.as_float()) == std::signbit(right.as_float()));
    case Value::Kind::array:
      check_stack_room();
      return std::ranges::equal(left.as_array(), right.as_array(), identical);
    case Value::Kind::hash:
      check_stack_room();
      return std::ranges::equal(left.as_hash(), right.as_hash(), [](const Hash::Entry& one, const Hash::Entry& other) {
        return identical(one.key, other.key) && identical(one.value, other.value);
      });
    case Value::Kind::sensitive: return identical(left.unwrap(), right.unwrap());
    default: return left == right;
  }
}

}  // namespace hierax
