#include "cli/mcp/mcp.h"

#include <cstdio>

#include "cli/common/program.h"
#include "cli/mcp/server.h"

namespace hierax::cli {
namespace {

/// The next line of standard input. Of one that is too long, only enough is kept to show that it is.
std::optional<std::string> read_message() {
  std::string line;
  int byte = 0;
  while ((byte = std::getchar()) != EOF && byte != '\n') {
    if (line.size() <= McpServer::longest_message) line += static_cast<char>(byte);
  }
  if (std::ferror(stdin) != 0) throw IoError("cannot read standard input");
  if (byte == EOF && line.empty()) return std::nullopt;
  return line;
}

}  // namespace

int run_mcp(const Arguments& arguments) {
  const CommandLine command_line(
      "hierax mcp",
      "Serves the Model Context Protocol on standard input and output, with the tools lookup, check, diff and uses. "
      "Secrets are redacted. Nothing is read outside HIERAX_MCP_ROOT, which defaults to the working directory. "
      "HIERAX_MCP_BACKENDS lists, with commas, the backends that a hierarchy may name.");
  if (!command_line.parse(arguments).empty()) throw ArgumentError("'mcp' takes no operands");
  McpServer server(McpBounds::from({}));
  while (const std::optional<std::string> message = read_message()) {
    if (const std::optional<std::string> reply = server.reply_to(*message)) print(*reply + '\n');
  }
  return exit_success;
}

}  // namespace hierax::cli
