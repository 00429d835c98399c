#include "backends/data_file.h"

#include "config/symbols.h"
#include "formats/json.h"
#include "formats/yaml.h"
#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/file_system/file_system.h"
#include "support/text.h"

namespace hierax::backends {
namespace {

std::string_view likely_cause(const Value& document) {
  if (!document.is_string()) return "";
  return document.as_string().starts_with(lfs_pointer_start) ? "; it is a Git LFS pointer, so run 'git lfs pull'"
                                                             : "; a key needs a space after its colon";
}

}  // namespace

const std::string& required_path(const Hash& options, std::string_view function) {
  const Value* path = options.find("path");
  if (path != nullptr && path->is_string()) return path->as_string();
  throw ConfigError(fmt::format("{} needs one of path, paths, glob, globs or mapped_paths", function), {},
                    {Explained::never});
}

const std::string& only_path(const Hash& options, std::string_view function) {
  const std::string& path = required_path(options, function);
  if (options.size() == 1) return path;
  throw ConfigError(fmt::format("{} takes no options, but the hierarchy entry gives it '{}'", function,
                                ruby::to_s(options.begin()->key)),
                    {}, {Explained::never});
}

formats::Source source_of(std::string_view bytes, const std::string& path, Context& context) {
  return {.bytes = bytes,
          .path = path,
          .limits = context.limits(),
          .warn = [&context](const Warning& warning) { context.warn(warning); },
          .runtime = context.runtime()};
}

Value parse_yaml_data(const formats::Source& source) {
  return config::with_string_keys(formats::parse_yaml(source).value_or(Value()));
}

Value require_yaml_hash(const Value& document, const std::string& path, Context& context) {
  if (document.is_hash()) return document;
  if (document.is_truthy()) {
    const std::string problem = fmt::format("the file holds a value of type {}, not a hash of keys{}",
                                            document.type_name(), likely_cause(document));
    if (context.is_strict()) throw BackendError(problem, {path, document.line()});
    context.warn({WarningKind::ignored_data, fmt::format("{}, so it is ignored", problem), {path, document.line()}});
  } else {
    context.warn({WarningKind::harmless, "the file holds no keys; write {} in it to say that this is meant", {path}});
  }
  return Hash();
}

Value read_yaml_hash(const std::string& path, Context& context) {
  const Value document = context.cached_file_data(
      path, [&](std::string_view bytes) { return parse_yaml_data(source_of(bytes, path, context)); });
  return require_yaml_hash(document, path, context);
}

Backend yaml_backend() {
  return {.data_hash = [](const Hash& options, Context& context) {
    return read_yaml_hash(only_path(options, "yaml_data"), context);
  }};
}

Backend json_backend() {
  return {.data_hash = [](const Hash& options, Context& context) {
    const std::string& path = only_path(options, "json_data");
    return context.cached_file_data(
        path, [&](std::string_view bytes) { return formats::parse_json(source_of(bytes, path, context)); });
  }};
}

}  // namespace hierax::backends
