// Puppet's values: what a data file holds and what a lookup returns.
#pragma once

#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hierax {

class Hash;
class Template;
class Value;
using Array = std::vector<Value>;

/// One of Puppet's values that are not plain data: a Regexp, SemVer, Timestamp, Binary, URI, Type and so on.
/// `convert_to` makes them.
class Rich {
 public:
  virtual ~Rich() = default;
  /// Puppet's name for the type, such as "SemVer".
  virtual std::string_view type_name() const = 0;
  /// What Ruby's `to_s` gives, which is what interpolation inserts.
  virtual std::string to_string() const = 0;
  /// What Ruby's `inspect` gives, which is how the value prints inside an array or hash.
  virtual std::string inspect() const { return to_string(); }
  /// The bytes that it counts for in Value::expanded_size.
  virtual std::size_t text_size() const { return to_string().size(); }
  /// Whether it is of Puppet's type Scalar, which a unique merge accepts.
  virtual bool is_scalar() const { return false; }
  /// Whether Ruby hashes it by its address, so that two equal objects are still different keys of a hash.
  virtual bool is_keyed_by_identity() const { return false; }
};

/// An immutable Puppet value. A copy costs one reference count, and threads may share values freely.
///
///     Value user = Hash{{"name", "alice"}, {"groups", Array{"adm", "www"}}};
///     user.as_hash().find("name")->as_string();  // "alice"
///
/// An `as_` accessor throws ArgumentError when the value is of another kind.
class Value {
 public:
  enum class Kind : std::uint8_t {
    undef,
    boolean,
    integer,
    floating,
    default_keyword,  ///< Puppet's `default`
    big_integer,      ///< an integer that needs more than 64 bits
    string,           ///< bytes, which need not be valid UTF-8
    symbol,           ///< a Ruby symbol, as YAML's `:name` gives
    array,
    hash,
    sensitive,
    rich,
  };

  Value() noexcept = default;
  Value(std::nullptr_t) noexcept {}
  template <std::same_as<bool> Boolean>
  Value(Boolean boolean) noexcept : payload_{.integer = boolean ? 1 : 0}, kind_(Kind::boolean) {}
  /// An unsigned number past INT64_MAX becomes a big integer.
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char> && sizeof(Integer) <= sizeof(std::int64_t))
  Value(Integer integer) : payload_{.integer = static_cast<std::int64_t>(integer)}, kind_(Kind::integer) {
    if constexpr (std::unsigned_integral<Integer>) {
      if (payload_.integer < 0) *this = integer_from_decimal(std::to_string(integer));
    }
  }
  Value(double floating) noexcept : payload_{.floating = floating}, kind_(Kind::floating) {}
  Value(std::string text);
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(Array elements);
  Value(Hash entries);

  /// An integer of any size, from an optional '-' and decimal digits. Its kind is `integer` whenever it fits.
  static Value integer_from_decimal(std::string_view decimal);
  /// A string in Ruby's binary encoding, as YAML's `!!binary` gives.
  static Value binary_string(std::string bytes);
  static Value symbol(std::string name);
  /// Wraps a value so that every output format redacts it.
  static Value sensitive(Value secret);
  static Value rich(std::shared_ptr<const Rich> object);
  static Value default_keyword() noexcept;

  Value(const Value& other) noexcept
      : payload_(other.payload_),
        kind_(other.kind_),
        traits_(other.traits_),
        column_(other.column_),
        line_(other.line_) {
    if (has_node()) payload_.node->references.fetch_add(1, std::memory_order_relaxed);
  }
  Value(Value&& other) noexcept
      : payload_(other.payload_),
        kind_(std::exchange(other.kind_, Kind::undef)),
        traits_(std::exchange(other.traits_, 0)),
        column_(other.column_),
        line_(other.line_) {}
  Value& operator=(Value other) noexcept {
    std::swap(payload_, other.payload_);
    std::swap(kind_, other.kind_);
    std::swap(traits_, other.traits_);  // they tell release() which kind of node a string has
    column_ = other.column_;
    line_ = other.line_;
    return *this;
  }
  ~Value() {
    if (has_node()) release();
  }

  Kind kind() const noexcept { return kind_; }
  bool is_undef() const noexcept { return kind_ == Kind::undef; }
  bool is_boolean() const noexcept { return kind_ == Kind::boolean; }
  /// True for integers of 64 bits; see is_big_integer().
  bool is_integer() const noexcept { return kind_ == Kind::integer; }
  bool is_big_integer() const noexcept { return kind_ == Kind::big_integer; }
  bool is_float() const noexcept { return kind_ == Kind::floating; }
  bool is_number() const noexcept { return is_integer() || is_big_integer() || is_float(); }
  bool is_string() const noexcept { return kind_ == Kind::string; }
  bool is_binary_string() const noexcept;
  bool is_symbol() const noexcept { return kind_ == Kind::symbol; }
  bool is_array() const noexcept { return kind_ == Kind::array; }
  bool is_hash() const noexcept { return kind_ == Kind::hash; }
  bool is_sensitive() const noexcept { return kind_ == Kind::sensitive; }
  bool is_rich() const noexcept { return kind_ == Kind::rich; }
  bool is_default_keyword() const noexcept { return kind_ == Kind::default_keyword; }
  /// Everything but undef and false.
  bool is_truthy() const noexcept { return !is_undef() && (!is_boolean() || payload_.integer != 0); }

  bool as_boolean() const;
  std::int64_t as_integer() const;
  double as_float() const;
  /// The decimal digits of a big integer.
  const std::string& as_big_integer() const;
  const std::string& as_string() const;
  /// For the library's own use: a string that `contains_interpolation`, split at each `%{...}`.
  const Template& as_template() const;
  const std::string& as_symbol() const;
  const Array& as_array() const;
  const Hash& as_hash() const;
  const Rich& as_rich() const;
  /// The value inside a Sensitive.
  const Value& unwrap() const;

  /// Puppet's name for the value's type, such as "Integer" or "Undef".
  std::string_view type_name() const;

  /// The line and column, from 1, at which a parser read this value or key. 0 if none did, and for a column past
  /// 65,535. Comparisons ignore both.
  int line() const noexcept { return line_; }
  int column() const noexcept { return column_; }
  Value at_line(int line, int column = 0) && noexcept {
    line_ = line;
    column_ = column > UINT16_MAX ? 0 : static_cast<std::uint16_t>(column);
    return std::move(*this);
  }
  /// For a value that was computed from `source`: gives it the line, column and marks of that.
  Value derived_from(const Value& source) && {
    if (source.marks() != 0) *this = marked(source.marks());
    return std::move(*this).at_line(source.line_, source.column_);
  }

  /// What a report must know about where a value came from. Marks travel through interpolation, merges and
  /// conversion, and comparisons ignore them. An array or hash has the marks of its parts, keys included.
  enum Mark : std::uint8_t {
    secret = 32,     ///< It was decrypted, or made from something that was.
    encrypted = 64,  ///< It holds a ciphertext, or a placeholder for one. It may be shown.
    unknown = 128,   ///< It holds a name, such as `<unknown $role>`, for something that only the server has.
  };
  using Marks = std::uint8_t;
  Marks marks() const noexcept { return traits_ & (secret | encrypted | unknown); }
  bool has_mark(Marks marks) const noexcept { return (traits_ & marks) != 0; }
  /// The value with the marks added to each of its parts, keys included.
  [[nodiscard]] Value marked(Marks marks) const;

  /// These describe the value and everything in it, keys too, in constant time.
  bool contains_interpolation() const noexcept { return (traits_ & interpolation_trait) != 0; }
  bool contains_sensitive() const noexcept { return (traits_ & sensitive_trait) != 0; }
  bool contains_symbol() const noexcept { return (traits_ & symbol_trait) != 0; }
  /// Whether some hash has a key that is neither a string nor a number, or is NaN.
  bool contains_unusual_key() const noexcept { return (traits_ & unusual_key_trait) != 0; }
  /// Whether it is of Puppet's type Data: nothing rich or Sensitive, and only strings as keys.
  bool is_data() const noexcept { return (traits_ & not_data_trait) == 0; }
  /// Levels of arrays and hashes: 0 for a scalar.
  std::size_t depth() const noexcept { return has_node() ? payload_.node->depth : 0; }
  /// Values plus bytes of text, counting a shared part each time it occurs. Saturates.
  std::uint64_t expanded_size() const noexcept { return has_node() ? payload_.node->expanded_size : 1; }

  /// Whether both are copies of one string, array or hash. A quick proof of equality; false proves nothing.
  bool shares_storage_with(const Value& other) const noexcept {
    return has_node() && other.has_node() && payload_.node == other.payload_.node;
  }
  /// Agrees with operator==.
  std::size_t hash_code() const;

 private:
  struct Node {
    std::atomic<std::uint32_t> references{1};
    std::uint32_t depth = 0;
    std::uint64_t expanded_size = 1;
  };
  template <class Content>
  struct NodeOf;
  struct Text;
  struct TemplateNode;
  union Payload {
    std::int64_t integer;
    double floating;
    Node* node;
  };
  enum Trait : std::uint8_t {
    interpolation_trait = 1,
    sensitive_trait = 2,
    symbol_trait = 4,
    unusual_key_trait = 8,
    not_data_trait = 16,
  };

  Value(Kind kind, std::string bytes, bool binary);
  bool has_node() const noexcept { return kind_ >= Kind::big_integer; }
  void include_child(const Value& child) noexcept;
  void release() noexcept;
  template <class Content>
  const Content& content(Kind expected) const;
  [[noreturn]] void throw_wrong_kind(Kind expected) const;

  Payload payload_{.integer = 0};
  Kind kind_ = Kind::undef;
  std::uint8_t traits_ = 0;
  std::uint16_t column_ = 0;
  std::int32_t line_ = 0;
};

/// Ruby's `eql?`: 1, 1.0 and "1" differ, and the order of a hash's keys does not count.
bool operator==(const Value& left, const Value& right);

/// As operator==, but key order counts too: nobody could tell the two apart.
bool identical(const Value& left, const Value& right);

/// Whether a hash takes the two for one key. As operator==, but see Rich::is_keyed_by_identity.
bool same_key(const Value& left, const Value& right);

/// The value's object if it is a rich value of that class, or null.
template <class Class>
const Class* rich_cast(const Value& value) {
  return value.is_rich() ? dynamic_cast<const Class*>(&value.as_rich()) : nullptr;
}

/// A rich value that holds a new object of that class.
template <class Class, class... Arguments>
Value make_rich(Arguments&&... arguments) {
  return Value::rich(std::make_shared<const Class>(std::forward<Arguments>(arguments)...));
}

/// A hash that keeps insertion order and takes keys of any type. Build one, then move it into a Value.
class Hash {
 public:
  struct Entry {
    Value key;
    Value value;
  };

  Hash() = default;
  Hash(std::initializer_list<Entry> entries);

  std::size_t size() const noexcept { return entries_.size(); }
  bool empty() const noexcept { return entries_.empty(); }
  const Entry* begin() const noexcept { return entries_.data(); }
  const Entry* end() const noexcept { return entries_.data() + entries_.size(); }

  /// The entry for a key, or null. Its `key.line()` is where the key was written.
  const Entry* find_entry(const Value& key) const;
  const Entry* find_entry(std::string_view key) const;
  const Entry* find_entry(const std::string& key) const { return find_entry(std::string_view(key)); }
  const Entry* find_entry(const char* key) const { return find_entry(std::string_view(key)); }

  /// The value for a key, or null.
  template <class Key>
  const Value* find(const Key& key) const {
    const Entry* entry = find_entry(key);
    return entry != nullptr ? &entry->value : nullptr;
  }
  template <class Key>
  bool contains(const Key& key) const {
    return find_entry(key) != nullptr;
  }

  /// Adds or replaces, and returns true if the key is new. A replaced key keeps its place in the order, takes the new
  /// key's line and column, and has the marks of both.
  bool set(Value key, Value value);
  /// Takes time in proportion to size(). True if the key was there.
  bool erase(const Value& key);
  void reserve(std::size_t count) { entries_.reserve(count); }

 private:
  template <class Matches>
  const Entry* probe(std::size_t code, const Matches& matches) const;
  void index(std::size_t position, std::size_t code);
  void rebuild_index();

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  // open addressing; an entry's position plus 1. Empty for a small hash.
};

}  // namespace hierax

template <>
struct std::hash<hierax::Value> {
  std::size_t operator()(const hierax::Value& value) const { return value.hash_code(); }
};
