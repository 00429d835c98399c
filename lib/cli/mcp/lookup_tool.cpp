// The MCP tool `lookup`.
#include "cli/common/program.h"
#include "cli/mcp/tool.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::vector<ToolField> lookup_fields() {
  using enum ToolField::Kind;
  return {
      {"keys", texts, "Keys such as ntp::servers or users.alice.uid; the first that has a value is returned"},
      {"hiera_config", text, "Path of the global hiera.yaml (default: the one in the server's working directory)"},
      {"facts", text, "Path of the node's facts, as JSON or YAML. Required unless scope is given"},
      {"node", text, "The node's name. It sets no fact"},
      {"scope", texts, "Variables, each as NAME=VALUE. VALUE is YAML, and a dotted NAME builds a hash"},
      {"merge", text, "How to combine levels (default: as lookup_options says)", {"first", "unique", "hash", "deep"}},
      {"knock_out_prefix", text, "With merge deep: marks what to remove from lower levels"},
      {"sort_merged_arrays", toggle, "With merge deep: sort the arrays"},
      {"merge_hash_arrays", toggle, "With merge deep: merge arrays of hashes by position"},
      {"type", text, "A Puppet type that the value must have, such as Array[String]"},
      {"default", text, "The string to return on a miss"},
      {"explain", toggle, "Return every step of the lookup in place of the value"},
      {"explain_options", toggle, "Return how lookup_options was assembled; keys may then be empty"},
      {"brief", toggle, "Leave the paths that do not exist out of an explanation"},
      {"render_as",
       text,
       "The format of the result (default: yaml, or s for an explanation)",
       {"s", "json", "yaml", "console", "flat", "rich_data_json"}},
      {"environment", text, "The node's environment (default: production)"},
      {"environmentpath", text, "Folders of environments, separated by ':'"},
      {"modulepath", text, "Folders of modules in place of the environment's own, separated by ':'"},
      {"basemodulepath", text, "Folders of modules that every environment sees, separated by ':'"},
      {"codedir", text, "Puppet's $codedir"},
      {"runtime", text, "The Ruby that Puppet runs on; Puppet Server has jruby (default: mri)", {"mri", "jruby"}},
      {"strict", text, "What an undefined variable in data does (default: error)", {"off", "warning", "error"}},
      {"confine_locations", toggle, "Never open a location or include outside its datadir"},
      {"limit", texts, "Changed limits, each as NAME=N, such as nesting=1000"},
  };
}

std::optional<Merge> merge_from(const ToolArguments& arguments) {
  Merge deep{.strategy = Merge::Strategy::deep,
             .knockout_prefix = arguments.text("knock_out_prefix"),
             .sort_merged_arrays = arguments.is_on("sort_merged_arrays"),
             .merge_hash_arrays = arguments.is_on("merge_hash_arrays")};
  const std::optional<std::string> strategy = arguments.text("merge");
  if (strategy == "deep") return deep;
  if (deep.knockout_prefix || deep.sort_merged_arrays || deep.merge_hash_arrays) {
    throw ArgumentError("knock_out_prefix, sort_merged_arrays and merge_hash_arrays need the merge deep");
  }
  return strategy ? std::optional(Merge::parse(*strategy)) : std::nullopt;
}

SiteFlags site_from(const ToolArguments& arguments) {
  SiteFlags site{.hiera_config = arguments.text("hiera_config"),
                 .environment = arguments.text("environment"),
                 .environmentpath = arguments.text("environmentpath"),
                 .modulepath = arguments.text("modulepath"),
                 .basemodulepath = arguments.text("basemodulepath"),
                 .codedir = arguments.text("codedir"),
                 .confine_locations = arguments.is_on("confine_locations")};
  if (const auto runtime = arguments.text("runtime")) site.runtime = parse_runtime(*runtime);
  if (const auto strict = arguments.text("strict")) site.strict = parse_strict(*strict);
  for (const std::string& assignment : arguments.texts("limit")) site.set_limit(assignment);
  return site;
}

LookupRequest request_from(const ToolArguments& arguments) {
  LookupRequest request{.site = site_from(arguments),
                        .keys = arguments.texts("keys"),
                        .query = {.value_type = arguments.text("type"), .merge = merge_from(arguments)},
                        .facts_file = arguments.text("facts"),
                        .node = arguments.text("node").value_or(""),
                        .scope_assignments = arguments.texts("scope"),
                        .explain = arguments.is_on("explain"),
                        .explain_options = arguments.is_on("explain_options"),
                        .absent_paths = arguments.is_on("brief") ? AbsentPaths::left_out : AbsentPaths::shown};
  if (const auto fallback = arguments.text("default")) request.query.default_value = *fallback;
  if (const auto format = arguments.text("render_as")) request.render_as = parse_render_format(*format);
  if (request.keys.empty() && (request.explain || !request.explain_options))
    throw ArgumentError("name a key to look up");
  return request;
}

ToolResult run_lookup_tool(const ToolArguments& arguments, const McpBounds& bounds) {
  const LookupRequest request = request_from(arguments);
  SiteOptions site = bounds.site_for(request);
  site.on_warning = log_warnings();
  const Resolver resolver(Site(std::move(site)), request.scope({}), {.redact = true});
  if (const std::optional<LookupAnswer> found = answer(request, resolver)) return {found->output};
  return {fmt::format("exit code: {} (No value found for the key)", exit_negative), true};
}

}  // namespace

const Tool& lookup_tool() {
  static const Tool tool{
      .name = "lookup",
      .title = "Hiera lookup",
      .description =
          "Looks a key up in Puppet's Hiera data for one node, and returns what 'hierax lookup' prints: the value "
          "that Puppet 8 gives, with secrets redacted. A miss or a failure is an error result whose last line gives "
          "the exit code.",
      .fields = lookup_fields(),
      .required = {"keys"},
      .run = run_lookup_tool};
  return tool;
}

}  // namespace hierax::cli
