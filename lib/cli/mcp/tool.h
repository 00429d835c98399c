// A tool of the MCP server: its arguments, and how a call becomes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/mcp/bounds.h"
#include "hierax/value.h"

namespace hierax::cli {

struct ToolField {
  enum class Kind : std::uint8_t { text, texts, toggle };

  std::string_view name;
  Kind kind;
  std::string_view description;
  std::vector<std::string_view> choices;
};

/// The arguments of one call. One that is null counts as left out.
class ToolArguments {
 public:
  /// Throws ArgumentError for a name that is none of the fields, or a value that does not fit its field.
  ToolArguments(Hash given, const std::vector<ToolField>& fields);

  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  bool is_on(std::string_view name) const;

 private:
  Hash given_;
};

struct ToolResult {
  std::string text;
  bool is_error = false;
  /// The same as data, if the tool has that.
  Value structured;
};

struct Tool {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  std::vector<ToolField> fields;
  std::vector<std::string_view> required;
  /// The members that a structured result always has. None for a tool that gives only text.
  std::vector<std::string_view> results;
  std::function<ToolResult(const ToolArguments&, const McpBounds&)> run;

  /// The protocol's `Tool`.
  Hash definition() const;
  /// The protocol's `CallToolResult`. A bad argument is an error result too, so that a model can correct it.
  /// Each call reads the files anew. Warnings go to standard error.
  Hash call(const Hash& arguments, const McpBounds& bounds) const;
};

const Tool& lookup_tool();
/// `check`, `diff` and `uses`.
const std::vector<Tool>& fleet_tools();

/// Prints each warning once. Threads may share it.
WarningHandler log_warnings();

}  // namespace hierax::cli
