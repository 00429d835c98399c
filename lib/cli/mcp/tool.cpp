#include "cli/mcp/tool.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "cli/common/program.h"
#include "formats/json_safe.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

Hash schema_of(const ToolField& field) {
  Hash schema{{"type", field.kind == ToolField::Kind::toggle ? "boolean" : "string"}};
  if (field.kind == ToolField::Kind::texts) schema = {{"type", "array"}, {"items", std::move(schema)}};
  if (!field.choices.empty()) schema.set("enum", Array(field.choices.begin(), field.choices.end()));
  schema.set("description", field.description);
  return schema;
}

void check_argument(const ToolField& field, const Value& value) {
  if (field.kind == ToolField::Kind::toggle) {
    if (!value.is_boolean()) throw ArgumentError(fmt::format("{} takes true or false", field.name));
    return;
  }
  const bool takes_many = field.kind == ToolField::Kind::texts;
  const Array texts = value.is_array() ? value.as_array() : Array{value};
  if (value.is_array() != takes_many || !std::ranges::all_of(texts, &Value::is_string)) {
    throw ArgumentError(fmt::format("{} takes {}", field.name, takes_many ? "an array of strings" : "a string"));
  }
  for (const Value& text : texts) {
    if (text.as_string().find('\0') != std::string::npos)
      throw ArgumentError(fmt::format("{} holds a NUL", field.name));
    if (!field.choices.empty() && std::ranges::find(field.choices, text.as_string()) == field.choices.end()) {
      throw ArgumentError(
          fmt::format("{} takes one of {}", field.name, join({field.choices.begin(), field.choices.end()}, ", ")));
    }
  }
}

}  // namespace

ToolArguments::ToolArguments(Hash given, const std::vector<ToolField>& fields) : given_(std::move(given)) {
  for (const auto& [name, value] : given_) {
    const auto field = std::ranges::find(fields, name.as_string(), &ToolField::name);
    if (field == fields.end()) {
      std::vector<std::string> names;
      names.reserve(fields.size());
      for (const ToolField& known : fields) names.emplace_back(known.name);
      throw ArgumentError(fmt::format("unknown argument '{}'; the tool takes {}", name.as_string(), join(names, ", ")));
    }
    if (!value.is_undef()) check_argument(*field, value);
  }
}

std::optional<std::string> ToolArguments::text(std::string_view name) const {
  const Value* value = given_.find(name);
  return value != nullptr && value->is_string() ? std::optional(value->as_string()) : std::nullopt;
}

std::vector<std::string> ToolArguments::texts(std::string_view name) const {
  const Value* value = given_.find(name);
  std::vector<std::string> all;
  if (value == nullptr || !value->is_array()) return all;
  for (const Value& element : value->as_array()) all.push_back(element.as_string());
  return all;
}

bool ToolArguments::is_on(std::string_view name) const {
  const Value* value = given_.find(name);
  return value != nullptr && value->is_truthy();
}

Hash Tool::definition() const {
  Hash properties;
  for (const ToolField& field : fields) properties.set(field.name, schema_of(field));
  Hash tool{{"name", name},
            {"title", title},
            {"description", description},
            {"inputSchema", Hash{{"type", "object"},
                                 {"properties", properties},
                                 {"required", Array(required.begin(), required.end())},
                                 {"additionalProperties", false}}},
            {"annotations", Hash{{"readOnlyHint", true}, {"openWorldHint", false}}}};
  if (!results.empty())
    tool.set("outputSchema", Hash{{"type", "object"}, {"required", Array(results.begin(), results.end())}});
  return tool;
}

Hash Tool::call(const Hash& arguments, const McpBounds& bounds) const {
  ToolResult result;
  try {
    result = run(ToolArguments(arguments, fields), bounds);
  } catch (const std::exception& error) {
    result = {fmt::format("hierax: error: {}\nexit code: {} (Error: the {} failed or was refused)",
                          one_line(error.what()), exit_error, name == "uses" ? "search" : name),
              true};
  }
  Hash reply{{"content", Array{Hash{{"type", "text"}, {"text", json_safe(result.text)}}}}};
  if (!result.structured.is_undef()) reply.set("structuredContent", result.structured);
  reply.set("isError", result.is_error);
  return reply;
}

WarningHandler log_warnings() {
  struct Log {
    std::mutex mutex;
    std::set<std::string> lines;
  };
  return [log = std::make_shared<Log>()](const Warning& warning) {
    const std::string line = one_line(fmt::format("{}: {}", warning.position.to_string(), warning.message));
    const std::scoped_lock lock(log->mutex);
    if (log->lines.insert(line).second) print_diagnostic(fmt::format("hierax: warning: {}\n", line));
  };
}

}  // namespace hierax::cli
