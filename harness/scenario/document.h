// Reads the harness's own YAML files, with a line for every complaint.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"

namespace hierax::harness {

/// The version of scenarios and deviations.yaml that this program reads and writes. Goldens have their own.
inline constexpr int format_version = 1;

/// Throws ConfigError unless `format` is a version that this program reads.
void check_format(std::string_view format, const Position& position, int newest = format_version);

/// A node of one of the harness's own YAML files. Each accessor throws ConfigError, with the file and line, when the
/// node has another shape.
class Document {
 public:
  /// A whole file, which has a `format` that we read and no fields but these. Accepts CRLF and a byte-order mark.
  static Document read_versioned(std::string_view text, const std::string& path,
                                 std::initializer_list<std::string_view> names, int newest = format_version);

  /// A whole file, whatever its fields.
  static Document parse(std::string_view text, const std::string& path);

  /// A place in the file's text, for code that edits it. Both count from 0, and the column counts bytes.
  struct Place {
    int line = 0;
    int column = 0;
  };

  const Position& position() const { return position_; }
  /// Where the node starts, and where its field's name does.
  Place start() const { return start_; }
  Place name_start() const { return name_start_; }
  /// Whether it is a list or mapping that is written in brackets or braces.
  bool is_flow() const { return is_flow_; }
  bool is_mapping() const { return shape_ == Shape::map; }
  /// The field's name, for a node that is the value of one.
  const std::string& name() const { return name_; }
  bool is_null() const { return shape_ == Shape::null; }
  bool is_text() const { return shape_ == Shape::plain || shape_ == Shape::quoted; }

  const std::string& text() const;
  std::vector<std::string> texts() const;
  const std::vector<Document>& items() const;
  const std::vector<Document>& fields() const;
  /// Unquoted null, true, false and decimal numbers keep their types, as in JSON.
  Value to_value() const;

  /// Refuses any other field, so that a mistyped one is never ignored.
  void allow_only(std::initializer_list<std::string_view> names) const;
  const Document* find(std::string_view name) const;
  const Document& at(std::string_view name) const;
  /// The index of this node's text in `names`.
  std::size_t choice(const std::vector<std::string>& names) const;

  [[noreturn]] void fail(const std::string& message) const;

 private:
  enum class Shape { null, plain, quoted, list, map };
  class Builder;

  [[noreturn]] void fail_shape(std::string_view wanted) const;

  Shape shape_ = Shape::null;
  Position position_;
  Place start_;
  Place name_start_;
  bool is_flow_ = false;
  std::string name_;
  std::string text_;
  std::vector<Document> children_;
};

}  // namespace hierax::harness
