#include "backends/hocon.h"

#include "backends/data_file.h"
#include "formats/hocon/hocon.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::backends {
namespace {

/// Removes the option, so that what is left can be refused as Puppet refuses it.
bool take_switch(Hash& options, const char* name) {
  const Value* value = options.find(name);
  if (value == nullptr) return true;
  if (!value->is_boolean()) throw ConfigError(fmt::format("the option {} of hocon_data must be true or false", name));
  const bool is_on = value->as_boolean();
  options.erase(name);
  return is_on;
}

Value read_hocon(Hash options, Context& context, bool may_use_environment) {
  const bool follows_includes = take_switch(options, "hocon_includes");
  const bool uses_environment = take_switch(options, "hocon_env") && may_use_environment;
  const std::string& path = only_path(options, "hocon_data");
  const auto parse = [&](std::string_view bytes) {
    formats::HoconOptions settings{.use_environment = uses_environment, .surroundings = context.surroundings()};
    if (follows_includes)
      settings.read_file = [&](const std::string& name) { return context.read_included_file(name); };
    return formats::parse_hocon(source_of(bytes, path, context), settings);
  };
  return context.cached_file_data(path, parse,
                                  std::string(follows_includes ? "includes" : "") + (uses_environment ? "env" : ""));
}

}  // namespace

Backend hocon_backend(bool may_use_environment) {
  return {.data_hash = [=](const Hash& options, Context& context) {
    return read_hocon(options, context, may_use_environment);
  }};
}

}  // namespace hierax::backends
