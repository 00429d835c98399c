// Lets a Value hold a type.
#pragma once

#include "rich/support.h"
#include "types/node.h"
#include "types/type_text.h"

namespace hierax::types {

/// A type as a value, which is what `convert_to: Type` gives.
class TypeValue final : public Rich {
 public:
  /// `source_size` is that of the text which a conversion read it from.
  explicit TypeValue(NodePtr type, std::size_t source_size = 0) : type_(std::move(type)), source_size_(source_size) {}

  const NodePtr& type() const { return type_; }
  std::string_view type_name() const override { return "Type"; }
  std::string to_string() const override { return definition_text(*type_); }
  std::size_t text_size() const override { return source_size_; }

 private:
  NodePtr type_;
  std::size_t source_size_;
};

/// The type that a value is, or null if it is not a type.
inline NodePtr as_type(const Value& value) {
  const auto* type = rich_cast<TypeValue>(value);
  return type != nullptr ? type->type() : nullptr;
}

}  // namespace hierax::types
