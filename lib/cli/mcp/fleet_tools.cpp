// The MCP tools `check`, `diff` and `uses`. Each gives what its command prints with `--format json`.
#include "cli/mcp/tool.h"
#include "formats/json.h"
#include "hierax/fleet/request.h"
#include "hierax/fleet/uses.h"
#include "hierax/fleet_check.h"
#include "hierax/fleet_diff.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::vector<ToolField> with_site_fields(std::vector<ToolField> fields) {
  using enum ToolField::Kind;
  fields.insert(
      fields.end(),
      {{"folder", text, "The checkout, from which the other paths start (default: the server's working directory)"},
       {"hiera_config", text, "Path of hiera.yaml, if it is not found by itself"},
       {"settings", text, "Path of a settings file, in place of the checkout's .hierax.yaml"},
       {"nodes", text, "A folder with each node's facts, or a PuppetDB export. Without any, stand-in nodes are used"},
       {"facts", text, "Path of one node's facts, in place of nodes"},
       {"node", texts, "Only the nodes that match these wildcards or /regular expressions/"},
       {"environment", text, "The nodes' environment (default: production)"}});
  return fields;
}

FleetRequest fleet_request_from(const ToolArguments& arguments, const McpBounds& bounds) {
  FleetRequest request{.node_patterns = arguments.texts("node")};
  const std::string start = disk_files()->is_inside(".", bounds.root) ? disk_files()->real_path(".") : bounds.root;
  request.base.root = path_from(start, arguments.text("folder").value_or(""));
  bounds.require_inside("folder", request.base.root);
  const auto path = [&](std::string_view name) {
    std::optional<std::string> typed = arguments.text(name);
    if (typed) bounds.require_file_inside(name, path_from(request.base.root, *typed));
    return typed;
  };
  request.given.hiera_config = path("hiera_config");
  request.given.nodes = path("nodes");
  request.given.environment = arguments.text("environment");
  request.settings_file = path("settings");
  request.facts = path("facts");
  request.discovers_settings = true;
  bounds.apply_to(request.base.site);
  return request;
}

std::string required_text(const ToolArguments& arguments, std::string_view name) {
  std::optional<std::string> text = arguments.text(name);
  if (!text) throw ArgumentError(fmt::format("{} must be given", name));
  return std::move(*text);
}

ToolResult json_result(std::string json) {
  Value structured = formats::parse_json({.bytes = json, .limits = {.file_size = json.size()}}, {.strict = true});
  return {std::move(json), false, std::move(structured)};
}

ToolResult run_check_tool(const ToolArguments& arguments, const McpBounds& bounds) {
  const FleetRequest request = fleet_request_from(arguments, bounds);
  FleetOptions options = open_checkout(request);
  const std::optional<std::string> baseline = options.settings.check.baseline;
  CheckReport report =
      check(Fleet(std::move(options)), {.partial_fleet = request.facts || !request.node_patterns.empty()});
  if (baseline && !arguments.is_on("no_baseline")) apply_baseline(report, *baseline);
  return json_result(render(report, CheckFormat::json, disk_files()->real_path(request.base.root)));
}

ToolResult run_diff_tool(const ToolArguments& arguments, const McpBounds& bounds) {
  const FleetRequest request = fleet_request_from(arguments, bounds);
  const std::string old_name = required_text(arguments, "old");
  const std::string new_name = arguments.text("new").value_or(".");
  bounds.require_inside("old", path_from(request.base.root, old_name));
  bounds.require_inside("new", path_from(request.base.root, new_name));
  auto [older, newer] = open_sides(request, old_name, new_name);
  const DiffOptions options{.keys = arguments.texts("key"), .ignore_key_order = arguments.is_on("ignore_key_order")};
  return json_result(render(diff(Fleet(std::move(older)), Fleet(std::move(newer)), options), DiffFormat::json));
}

ToolResult run_uses_tool(const ToolArguments& arguments, const McpBounds& bounds) {
  const FleetRequest request = fleet_request_from(arguments, bounds);
  const std::optional<std::string> file = arguments.text("file");
  if (file.has_value() == arguments.text("key").has_value()) throw ArgumentError("give either key or file");
  const std::string subject =
      file ? path_from(disk_files()->real_path(request.base.root), *file) : *arguments.text("key");
  return json_result(render(find_uses(Fleet(open_checkout(request)), subject), UsesFormat::json));
}

}  // namespace

const std::vector<Tool>& fleet_tools() {
  using enum ToolField::Kind;
  static const std::vector<Tool> tools{
      {.name = "check",
       .title = "Check Hiera data",
       .description =
           "Finds faults in a Puppet control repository's Hiera data, such as lookups that fail, misspelt keys and "
           "values of the wrong type. Each finding has its file and line.",
       .fields = with_site_fields({{"no_baseline", toggle, "Report the known findings too"}}),
       .results = {"findings"},
       .run = run_check_tool},
      {.name = "diff",
       .title = "Compare Hiera answers",
       .description =
           "Shows which nodes get other values after a change. No answer changes only if 'changes', 'unknown' and "
           "'failures' are all empty.",
       .fields =
           with_site_fields({{"old", text, "A git revision such as HEAD or main..., or a folder"},
                             {"new", text, "A git revision or a folder (default: the checkout as it is)"},
                             {"key", texts, "Only the keys that match these wildcards or /regular expressions/"},
                             {"ignore_key_order", toggle, "Do not count a new order of a hash's keys as a change"}}),
       .required = {"old"},
       .results = {"changes", "unknown", "no_effect", "failures"},
       .run = run_diff_tool},
      {.name = "uses",
       .title = "Uses of a Hiera key",
       .description = "Shows where a key is defined, which Puppet code reads it, and the nodes grouped by its value.",
       .fields =
           with_site_fields({{"key", text, "A top-level key, such as ntp::servers"},
                             {"file", text, "In place of key: a data file or manifest, which stands for its keys"}}),
       .results = {"keys", "failures"},
       .run = run_uses_tool}};
  return tools;
}

}  // namespace hierax::cli
