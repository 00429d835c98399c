#include "cli/mcp/server.h"

#include <algorithm>
#include <array>

#include "cli/common/program.h"
#include "cli/mcp/tool.h"
#include "formats/json.h"
#include "formats/json_safe.h"
#include "formats/json_writer.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

constexpr std::string_view stateless_revision = "2026-07-28";
/// Newest first.
constexpr std::array<std::string_view, 4> session_revisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr std::string_view revision_with_batches = "2025-03-26";
/// Before it, JSON-RPC's own rule holds: an error for a request whose id cannot be read has a null one.
constexpr std::string_view first_revision_without_null_ids = "2025-11-25";

constexpr std::string_view revision_key = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view client_capabilities_key = "io.modelcontextprotocol/clientCapabilities";
constexpr std::string_view server_info_key = "io.modelcontextprotocol/serverInfo";
constexpr int cache_milliseconds = 3'600'000;

enum class RpcCode {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  unsupported_revision = -32022,
};

/// Thrown to answer a request with an error.
struct RpcError {
  RpcError(RpcCode code, std::string_view message, const Value& data = {})
      : fields{{"code", static_cast<int>(code)}, {"message", json_safe(message)}} {
    if (!data.is_undef()) fields.set("data", data);
  }

  Hash fields;
};

/// Undef if `object` is none, or lacks the member.
Value json_member(const Value& object, std::string_view name) {
  const Value* member = object.is_hash() ? object.as_hash().find(name) : nullptr;
  return member != nullptr ? *member : Value();
}

std::string string_param(const Value& params, std::string_view name) {
  const Value value = json_member(params, name);
  if (!value.is_string()) throw RpcError(RpcCode::invalid_params, fmt::format("'{}' must be given, as a string", name));
  return value.as_string();
}

/// Empty if it is left out.
Hash object_param(const Value& params, std::string_view name) {
  const Value value = json_member(params, name);
  if (value.is_undef()) return {};
  if (!value.is_hash()) throw RpcError(RpcCode::invalid_params, fmt::format("'{}' must be an object", name));
  return value.as_hash();
}

Hash server_info() {
  return {{"name", "hierax"}, {"version", version()}};
}

Hash server_capabilities() {
  return {{"tools", Hash{}}};
}

Array supported_revisions() {
  Array revisions(session_revisions.begin(), session_revisions.end());
  revisions.insert(revisions.begin(), stateless_revision);
  return revisions;
}

/// Whether a request asks for the stateless revision. Throws RpcError if it does so wrongly, or asks for an unknown
/// one.
bool is_stateless(const std::string& method, const Value& params) {
  const Value meta = object_param(params, "_meta");
  if (method != "server/discover" && !meta.as_hash().contains(revision_key)) return false;
  const std::string revision = string_param(meta, revision_key);
  if (std::ranges::count(session_revisions, revision) > 0) return false;
  if (revision != stateless_revision) {
    throw RpcError(RpcCode::unsupported_revision, "Unsupported protocol version",
                   Hash{{"supported", supported_revisions()}, {"requested", revision}});
  }
  if (!json_member(meta, client_capabilities_key).is_hash()) {
    throw RpcError(RpcCode::invalid_params, fmt::format("'{}' must be given, as an object", client_capabilities_key));
  }
  return true;
}

}  // namespace

std::optional<std::string> McpServer::reply_to(std::string_view line) {
  if (line.size() > longest_message) {
    const std::string complaint = fmt::format("the message is longer than {} bytes", longest_message);
    return formats::to_json(error_reply({}, RpcError(RpcCode::invalid_request, complaint).fields));
  }
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  if (trim(line).empty()) return std::nullopt;
  Value message;
  try {
    message = formats::parse_json({.bytes = line, .secret = true}, {.strict = true});
  } catch (const Error& error) {
    return formats::to_json(error_reply({}, RpcError(RpcCode::parse_error, error.message()).fields));
  }
  const bool is_batch = session_revision_ == revision_with_batches && message.is_array() && !message.as_array().empty();
  const Value reply = is_batch ? reply_to_batch(message.as_array()) : reply_to_message(message);
  return reply.is_undef() ? std::nullopt : std::optional(formats::to_json(reply));
}

Value McpServer::reply_to_batch(const Array& messages) {
  Array replies;
  for (const Value& message : messages) {
    if (Value reply = reply_to_message(message); !reply.is_undef()) replies.push_back(std::move(reply));
  }
  return replies.empty() ? Value() : Value(std::move(replies));
}

Value McpServer::reply_to_message(const Value& message) {
  const auto has = [&](std::string_view name) { return message.is_hash() && message.as_hash().contains(name); };
  // We send no requests, and answering a stray response could go on for ever.
  if (!has("method") && (has("result") || has("error"))) return {};
  Value id = json_member(message, "id");
  if (!id.is_string() && !id.is_integer() && !id.is_big_integer()) id = {};
  try {
    const Value method = json_member(message, "method");
    if (json_member(message, "jsonrpc") != Value("2.0") || !method.is_string()) {
      throw RpcError(RpcCode::invalid_request, R"(a message must be an object with "jsonrpc": "2.0" and a method)");
    }
    // No notification asks anything of us: a request is answered before its cancellation can be read.
    if (!has("id")) return {};
    if (id.is_undef()) throw RpcError(RpcCode::invalid_request, "an id must be a string or an integer");
    const Hash params = object_param(message, "params");
    Hash result = is_stateless(method.as_string(), params) ? stateless_result(method.as_string(), params)
                                                           : session_result(method.as_string(), params);
    return Hash{{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
  } catch (const RpcError& error) {
    return error_reply(id, error.fields);
  }
}

Value McpServer::error_reply(const Value& id, const Hash& error) const {
  const bool has_null_ids = !session_revision_.empty() && session_revision_ < first_revision_without_null_ids;
  Hash reply{{"jsonrpc", "2.0"}};
  if (!id.is_undef() || has_null_ids) reply.set("id", id);
  reply.set("error", error);
  return reply;
}

Hash McpServer::stateless_result(const std::string& method, const Hash& params) const {
  Hash result = method == "server/discover"
                    ? Hash{{"supportedVersions", supported_revisions()}, {"capabilities", server_capabilities()}}
                    : tools_result(method, params);
  result.set("resultType", "complete");
  result.set("_meta", Hash{{server_info_key, server_info()}});
  if (method != "tools/call") {
    result.set("ttlMs", cache_milliseconds);
    result.set("cacheScope", "public");
  }
  return result;
}

Hash McpServer::session_result(const std::string& method, const Hash& params) {
  if (method == "ping") return {};
  if (method != "initialize") return tools_result(method, params);
  const auto* known = std::ranges::find(session_revisions, string_param(params, "protocolVersion"));
  session_revision_ = known != session_revisions.end() ? *known : session_revisions.front();
  return {
      {"protocolVersion", session_revision_}, {"capabilities", server_capabilities()}, {"serverInfo", server_info()}};
}

Hash McpServer::tools_result(const std::string& method, const Hash& params) const {
  if (method == "tools/list") {
    if (json_member(params, "cursor").is_truthy()) throw RpcError(RpcCode::invalid_params, "Unknown cursor");
    Array tools{Value(lookup_tool().definition())};
    for (const Tool& tool : fleet_tools()) tools.emplace_back(tool.definition());
    return {{"tools", std::move(tools)}};
  }
  if (method != "tools/call") throw RpcError(RpcCode::method_not_found, fmt::format("Method not found: {}", method));
  const std::string name = string_param(params, "name");
  if (name == lookup_tool().name) return lookup_tool().call(object_param(params, "arguments"), bounds_);
  const auto tool = std::ranges::find(fleet_tools(), name, &Tool::name);
  if (tool == fleet_tools().end()) throw RpcError(RpcCode::invalid_params, fmt::format("Unknown tool: {}", name));
  return tool->call(object_param(params, "arguments"), bounds_);
}

}  // namespace hierax::cli
