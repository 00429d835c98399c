// Puppet's Error and Deferred values.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hierax/value.h"
#include "support/text.h"
#include "types/type_text.h"

namespace hierax::types {

/// An instance of one of the two Object types that Puppet defines itself, Error and Deferred.
class Object final : public Rich {
 public:
  Object(std::string name, Hash attributes) : name_(std::move(name)), attributes_(std::move(attributes)) {}

  const Hash& attributes() const { return attributes_.as_hash(); }
  std::string_view type_name() const override { return name_; }
  std::string to_string() const override { return literal(std::nullopt); }
  std::size_t text_size() const override { return attributes_.expanded_size(); }
  std::string literal(std::optional<std::size_t> indent) const {
    return fmt::format("{}({})", name_, literal_text(attributes_, indent));
  }

 private:
  std::string name_;
  Value attributes_;
};

}  // namespace hierax::types
