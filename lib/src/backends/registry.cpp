#include "backends/data_file.h"
#include "backends/eyaml.h"
#include "backends/hocon.h"
#include "backends/sops.h"
#include "hierax/backend.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax {

std::string_view to_string(BackendKind kind) {
  switch (kind) {
    case BackendKind::lookup_key: return "lookup_key";
    case BackendKind::data_dig: return "data_dig";
    default: return "data_hash";
  }
}

const Backends& Backends::built_in() {
  static const Backends functions = [] {
    Backends all;
    all.add("yaml_data", backends::yaml_backend());
    all.add("json_data", backends::json_backend());
    all.add("hocon_data", backends::hocon_backend());
    all.add("eyaml_lookup_key", backends::eyaml_backend());
    backends::add_sops_backends(all);
    return all;
  }();
  return functions;
}

void Backends::add(const std::string& name, Backend backend) {
  if (name.empty()) throw ArgumentError("a backend needs a name");
  if (name != ascii_lower(name)) {
    throw ArgumentError(fmt::format("the backend '{}' needs a name in lower case", name));
  }
  if (!backend.data_hash && !backend.lookup_key && !backend.data_dig) {
    throw ArgumentError(fmt::format("the backend '{}' has no hook", name));
  }
  by_name_.insert_or_assign(name, std::move(backend));
}

void Backends::add_data_hash(const std::string& name, DataHashHook hook) {
  add(name, {.data_hash = std::move(hook)});
}

void Backends::add_lookup_key(const std::string& name, LookupKeyHook hook) {
  add(name, {.lookup_key = std::move(hook)});
}

void Backends::add_data_dig(const std::string& name, DataDigHook hook) {
  add(name, {.data_dig = std::move(hook)});
}

void Backends::add_file_format(const std::string& name, FileFormatHook hook) {
  if (!hook) throw ArgumentError(fmt::format("the backend '{}' has no hook", name));
  add_data_hash(name, [name, parse = std::move(hook)](const Hash& options, Context& context) {
    const std::string& path = backends::required_path(options, name);
    return context.cached_file_data(path, [&](std::string_view bytes) { return Value(parse(bytes, path)); });
  });
}

const Backend* Backends::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &found->second;
}

std::vector<std::string> Backends::names() const {
  std::vector<std::string> all;
  all.reserve(by_name_.size());
  for (const auto& [name, backend] : by_name_) all.push_back(name);
  return all;
}

}  // namespace hierax
