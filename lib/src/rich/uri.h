// Puppet's URI, parsed as Ruby parses it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::types {

/// A URI or a relative reference, read and written as Ruby's URI library does. Throws TypeError.
class Uri final : public Rich {
 public:
  static Uri parse(std::string_view text);
  /// From a hash of `scheme`, `userinfo`, `host`, `port`, `path`, `query`, `fragment` and `opaque`.
  static Uri build(const Value& parts);

  /// Those of the eight parts that are present.
  Hash parts() const;
  /// The parts as `URI['...']` compares them.
  Hash as_conditions() const;

  std::string_view type_name() const override { return "URI"; }
  std::string to_string() const override;
  std::string inspect() const override;

 private:
  using Part = std::optional<std::string>;

  void read_authority(std::string_view authority);
  void check_characters() const;
  void settle();
  void settle_mailto();

  Part scheme_;
  Part userinfo_;
  Part host_;
  Value port_;
  Part path_;
  Part query_;
  Part fragment_;
  Part opaque_;
};

}  // namespace hierax::types
