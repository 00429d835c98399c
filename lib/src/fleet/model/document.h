// Reads the YAML and JSON files that Puppet never reads: settings, baselines, exports and saved classifier output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/value.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// Whether YAML's `:name` is a Ruby symbol or an error.
enum class Symbols : std::uint8_t { refused, permitted };

/// Parses a YAML or JSON file that Puppet never reads, so a byte-order mark does no harm. Undef if it is empty.
/// Throws Error.
Value parse_document(std::string_view bytes, const std::string& path, const Limits& limits = {},
                     Symbols symbols = Symbols::refused);
Value read_document(const std::string& path, const Limits& limits = {}, const Files& files = {},
                    Symbols symbols = Symbols::refused);
/// UTF-16 with a byte-order mark comes back as UTF-8. Without `files`, the path is one that the user typed, so it is on
/// the disk and may be a pipe.
std::string read_bytes(const std::string& path, const Limits& limits, const Files& files);

/// A value in one of our own files. Each accessor throws ConfigError, with the line, if it is of another shape.
class Field {
 public:
  /// `name` is what an error calls it.
  Field(std::string name, Value value, Position position);
  /// The whole file, which must be a hash whose `format` is at most `newest_format`. `what` is like "settings file".
  static Field of_file(const std::string& path, std::string_view what, std::size_t newest_format,
                       const Files& files = {});

  const std::string& name() const { return name_; }
  const Value& value() const { return value_; }

  const std::string& text() const;
  std::size_t positive_integer() const;
  /// One string, or a list of them.
  std::vector<std::string> texts() const;
  const Hash& hash() const;
  std::vector<Field> elements() const;
  std::vector<Field> members() const;
  std::optional<Field> member(std::string_view name) const;
  Field required(std::string_view name) const;
  void allow_only(std::initializer_list<std::string_view> names) const;

  /// Runs `parse`, reporting an ArgumentError at this field.
  template <class Parse>
  auto checked(const Parse& parse) const {
    try {
      return parse();
    } catch (const ArgumentError& error) {
      refuse(error.what());
    }
  }
  [[noreturn]] void refuse(const std::string& problem) const;

 private:
  [[noreturn]] void refuse_type(std::string_view expected) const;

  std::string name_;
  Value value_;
  Position position_;
};

}  // namespace hierax::fleet
