// The Model Context Protocol, without its transport.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/mcp/bounds.h"
#include "hierax/value.h"

namespace hierax::cli {

/// The Model Context Protocol for one client, without the transport. It speaks the stateless revision, in which each
/// request names its version, and the earlier ones, which open with `initialize`.
class McpServer {
 public:
  /// In bytes.
  static constexpr std::size_t longest_message = 1U << 20U;

  explicit McpServer(McpBounds bounds) : bounds_(std::move(bounds)) {}

  /// One line of JSON, or nothing for a message that takes no reply. A malformed message gets an error.
  std::optional<std::string> reply_to(std::string_view line);

 private:
  Value reply_to_batch(const Array& messages);
  Value reply_to_message(const Value& message);
  Value error_reply(const Value& id, const Hash& error) const;
  Hash stateless_result(const std::string& method, const Hash& params) const;
  Hash session_result(const std::string& method, const Hash& params);
  Hash tools_result(const std::string& method, const Hash& params) const;

  McpBounds bounds_;
  /// What `initialize` agreed on. Empty before it, and for a stateless client.
  std::string_view session_revision_;
};

}  // namespace hierax::cli
