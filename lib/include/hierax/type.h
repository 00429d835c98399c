// Puppet's data types, for checking and converting values.
#pragma once

#include "hierax/limits.h"
#include "hierax/value.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hierax {

namespace types {
struct Node;
}

/// The file that defines a type alias, as `type Stdlib::Port = Integer[0, 65535]`.
struct TypeSource {
  std::string text;
  std::string path;  ///< Only used in error messages.
};

/// Finds the file of an alias by its name in lower case, such as "stdlib::port".
using TypeLoader = std::function<std::optional<TypeSource>(const std::string& lower_case_name)>;

/// A Puppet data type. Immutable, cheap to copy and safe to share between threads.
///
///     Type ports = Type::parse("Array[Integer[1, 65535]]");
///     ports.mismatch(Array{80, "443"});            // "at [1]: expected Integer[1, 65535], got String"
///     Type::parse("Integer").convert("101", {2});  // 5
///
/// Any call throws LimitError past the limits that `parse` was given.
class Type {
 public:
  /// Reads an expression such as `Array[Stdlib::Port, 1]`. The loader is not kept.
  ///
  /// A name that nothing defines is no error: as in Puppet, it stands for a type that no value has.
  /// Throws ArgumentError for a malformed expression and TypeError for a bad alias file.
  static Type parse(std::string_view expression, const TypeLoader& loader = {}, const Limits& limits = {});

  [[nodiscard]] bool matches(const Value& value) const;

  /// Where and why the value is not of this type, or nothing if it is. Never quotes a string value.
  [[nodiscard]] std::optional<std::string> mismatch(const Value& value) const;

  /// The element, key or whole value that `mismatch` speaks of, with the line and column where it was written.
  [[nodiscard]] std::optional<Value> mismatched_part(const Value& value) const;

  /// Puppet's `new()`, which is what `convert_to` calls. The result has the marks, line and column of the value.
  /// Throws TypeError.
  [[nodiscard]] Value convert(const Value& value, const Array& arguments = {}) const;

  /// The type as Puppet writes it, with each alias by its name.
  [[nodiscard]] std::string to_string() const;

  /// The type as a value, which can be a key in the format map of a conversion to String.
  [[nodiscard]] Value to_value() const;

 private:
  Type(std::shared_ptr<const types::Node> node, const Limits& limits);

  std::shared_ptr<const types::Node> node_;
  Limits limits_;
};

}  // namespace hierax
