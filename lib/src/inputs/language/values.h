// The values of the contract language that plain data cannot express.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "hierax/inputs.h"

// The contract language computes with Value. A sensitive part is wrapped in a Sensitive, and these are Rich.
namespace hierax::inputs {

/// The one key of the JSON object that stands for a handle in a bundle. No data may use it.
inline constexpr std::string_view handle_key = "$resource";

/// `module.name` without an output. It may be stored in a local, and used nowhere else.
struct WholeModule : Rich {
  explicit WholeModule(std::string module_address) : address(std::move(module_address)) {}
  std::string_view type_name() const override { return "Module"; }
  std::string to_string() const override { return address; }

  std::string address;
};

/// `"${number or bool}"`. HCL says that this is the number or bool itself, and lets a conversion make it text again.
/// As nothing is converted here, it stays both until a type asks for one.
struct QuotedScalar : Rich {
  explicit QuotedScalar(Value quoted) : scalar(std::move(quoted)) {}
  std::string_view type_name() const override { return "String"; }
  std::string to_string() const override;

  Value scalar;
};

/// The value without its own sensitive mark. Parts of it may still have theirs.
const Value& unmarked(const Value& value);
Value marked_if(bool sensitive, Value value);

/// An array with each element replaced, or a hash with each value. Anything else is returned as it is.
Value with_parts_replaced(const Value& value, const std::function<Value(const Value&)>& replace);

/// The text of a string, whole number or bool.
std::string scalar_text(const Value& value);

/// Its kind, such as "a number". Never its content.
std::string describe(const Value& value);

}  // namespace hierax::inputs
