#include "cli/mcp/tool.h"

#include <algorithm>
#include <set>

#include "cli/common/program.h"
#include "formats/json_safe.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

struct ToolField {
  enum class Kind { text, texts, toggle };

  /// Without "--". Empty for the operands.
  std::string_view flag;
  Kind kind;
  std::string_view description;
  std::vector<std::string_view> choices;

  std::string name() const { return flag.empty() ? "keys" : replace_all(flag, "-", "_"); }
};

const std::vector<ToolField>& tool_fields() {
  using enum ToolField::Kind;
  static const std::vector<ToolField> fields{
      {"", texts, "Keys such as ntp::servers or users.alice.uid; the first that has a value is returned"},
      {"hiera_config", text, "Path of the global hiera.yaml (default: the one in the server's working directory)"},
      {"facts", text, "Path of the node's facts, as JSON or YAML. Required unless scope is given"},
      {"node", text, "The node's name. It sets no fact"},
      {"scope", texts, "Variables, each as NAME=VALUE. VALUE is YAML, and a dotted NAME builds a hash"},
      {"merge", text, "How to combine levels (default: as lookup_options says)", {"first", "unique", "hash", "deep"}},
      {"knock-out-prefix", text, "With merge deep: marks what to remove from lower levels"},
      {"sort-merged-arrays", toggle, "With merge deep: sort the arrays"},
      {"merge-hash-arrays", toggle, "With merge deep: merge arrays of hashes by position"},
      {"type", text, "A Puppet type that the value must have, such as Array[String]"},
      {"default", text, "The string to return on a miss"},
      {"explain", toggle, "Return every step of the lookup in place of the value"},
      {"explain-options", toggle, "Return how lookup_options was assembled; keys may then be empty"},
      {"render-as", text, "The format of the result (default: yaml, or s for an explanation)", {"s", "json", "yaml"}},
      {"environment", text, "The node's environment (default: production)"},
      {"environmentpath", text, "Folders of environments, separated by ':'"},
      {"modulepath", text, "Folders of modules in place of the environment's own, separated by ':'"},
      {"basemodulepath", text, "Folders of modules that every environment sees, separated by ':'"},
      {"codedir", text, "Puppet's $codedir"},
      {"strict", text, "What an undefined variable in data does", {"off", "warning", "error"}},
      {"confine-locations", toggle, "Never open a location or include outside its datadir"},
      {"limit", texts, "Changed limits, each as NAME=N, such as nesting=1000"},
  };
  return fields;
}

Hash schema_of(const ToolField& field) {
  Hash schema{{"type", field.kind == ToolField::Kind::toggle ? "boolean" : "string"}};
  if (field.kind == ToolField::Kind::texts) schema = {{"type", "array"}, {"items", std::move(schema)}};
  if (!field.choices.empty()) schema.set("enum", Array(field.choices.begin(), field.choices.end()));
  schema.set("description", field.description);
  return schema;
}

const ToolField& field_named(const std::string& name) {
  const auto found = std::ranges::find(tool_fields(), name, &ToolField::name);
  if (found != tool_fields().end()) return *found;
  std::vector<std::string> names;
  for (const ToolField& field : tool_fields()) names.push_back(field.name());
  throw ArgumentError(fmt::format("unknown argument '{}'; the tool takes {}", name, join(names, ", ")));
}

/// The command-line words for one argument. A value is joined to its flag, so that it is never read as a flag itself.
Arguments words_for(const ToolField& field, const Value& value) {
  if (field.kind == ToolField::Kind::toggle) {
    if (!value.is_boolean()) throw ArgumentError(fmt::format("{} takes true or false", field.name()));
    return value.as_boolean() ? Arguments{fmt::format("--{}", field.flag)} : Arguments{};
  }
  const bool takes_many = field.kind == ToolField::Kind::texts;
  const Array texts = value.is_array() ? value.as_array() : Array{value};
  if (value.is_array() != takes_many || !std::ranges::all_of(texts, &Value::is_string)) {
    throw ArgumentError(
        fmt::format("{}{}", field.name(), takes_many ? " takes an array of strings" : " takes a string"));
  }
  Arguments words;
  for (const Value& text : texts) {
    if (text.as_string().find('\0') != std::string::npos)
      throw ArgumentError(fmt::format("{} holds a NUL", field.name()));
    words.push_back(field.flag.empty() ? text.as_string() : fmt::format("--{}={}", field.flag, text.as_string()));
  }
  return words;
}

LookupRequest request_from(const Hash& arguments) {
  Arguments flags;
  Arguments keys;
  for (const auto& [name, value] : arguments) {
    const ToolField& field = field_named(name.as_string());
    if (value.is_undef()) continue;
    std::ranges::move(words_for(field, value), std::back_inserter(field.flag.empty() ? keys : flags));
  }
  flags.emplace_back("--");
  std::ranges::move(keys, std::back_inserter(flags));
  return LookupRequest::parse(flags);
}

std::optional<LookupAnswer> answer_within(const McpBounds& bounds, const LookupRequest& request) {
  std::set<std::string> logged;
  SiteOptions site = bounds.site_for(request);
  site.on_warning = [&logged](const Warning& warning) {
    const std::string line = one_line(fmt::format("{}: {}", warning.position.to_string(), warning.message));
    if (logged.insert(line).second) print_diagnostic(fmt::format("hierax: warning: {}\n", line));
  };
  return answer(request, Site(std::move(site)));
}

Hash tool_result(std::string_view text, bool is_error) {
  return {{"content", Array{Hash{{"type", "text"}, {"text", json_safe(text)}}}}, {"isError", is_error}};
}

}  // namespace

Hash lookup_tool_definition() {
  Hash properties;
  for (const ToolField& field : tool_fields()) properties.set(field.name(), schema_of(field));
  return {{"name", lookup_tool_name},
          {"title", "Hiera lookup"},
          {"description",
           "Looks a key up in Puppet's Hiera data for one node, and returns what 'hierax lookup' prints: the value "
           "that Puppet 8 gives. A miss or a failure is an error result whose last line gives the exit code."},
          {"inputSchema", Hash{{"type", "object"},
                               {"properties", properties},
                               {"required", Array{Value("keys")}},
                               {"additionalProperties", false}}},
          {"annotations", Hash{{"readOnlyHint", true}, {"openWorldHint", false}}}};
}

Hash call_lookup_tool(const Hash& arguments, const McpBounds& bounds) {
  try {
    if (const auto found = answer_within(bounds, request_from(arguments))) return tool_result(found->output, false);
    return tool_result(fmt::format("exit code: {} (No value found for the key)", exit_negative), true);
  } catch (const std::exception& error) {
    return tool_result(fmt::format("hierax: error: {}\nexit code: {} (Error: the lookup failed or was refused)",
                                   one_line(error.what()), exit_error),
                       true);
  }
}

}  // namespace hierax::cli
