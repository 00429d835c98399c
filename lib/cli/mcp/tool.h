#pragma once

#include <string>
#include <string_view>

#include "cli/mcp/bounds.h"
#include "hierax/value.h"

// The MCP server's one tool, which is `hierax lookup` with its flags as named arguments.
namespace hierax::cli {

inline constexpr std::string_view lookup_tool_name = "lookup";

/// The protocol's `Tool`.
Hash lookup_tool_definition();

/// The protocol's `CallToolResult`. A bad argument is an error result too, so that a model can correct it.
/// Each call reads the files anew. Warnings go to standard error.
Hash call_lookup_tool(const Hash& arguments, const McpBounds& bounds);

}  // namespace hierax::cli
