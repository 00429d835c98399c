#include "manifests/code.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "support/paths.h"
#include "support/text.h"
#include "syntax/lexer.h"
#include "syntax/parse.h"

namespace hierax::manifests {
namespace {

using syntax::Form;

// "server/ssl" for "web::server::ssl", and "" for "web".
std::string path_in_module(std::string_view name) {
  return replace_all(name.substr(std::min(name.size(), module_of(name).size() + 2)), "::", "/");
}

const syntax::Node* definition_in(const File& file, Form form, std::string_view name) {
  if (file.tree == nullptr) return nullptr;
  const auto& definitions = file.tree->definitions();
  const auto found = std::ranges::find_if(definitions, [&](const syntax::Node* node) {
    return node->is(form) && node->text.size() == name.size() && ascii_lower(node->text) == name;
  });
  return found != definitions.end() ? *found : nullptr;
}

// What lies outside the folders that may be read is as unknown as what is absent.
template <class Read>
auto unless_refused(const Read& read) -> decltype(read()) {
  try {
    return read();
  } catch (const ConfigError&) {
    return {};
  }
}

// Whether Ruby code names one of Puppet's functions in any of the ways in which it can call it.
bool calls_any(std::string_view ruby, std::initializer_list<std::string_view> functions) {
  return std::ranges::any_of(functions, [&](std::string_view function) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"function_{}", "'{}'", "\"{}\"", "(:{}", " :{}"},
        [&](std::string_view form) { return ruby.find(replace_all(form, "{}", function)) != std::string_view::npos; });
  });
}

RubyFunction describe_ruby(const std::string& module, std::string_view ruby) {
  const auto has = [&](std::string_view text) { return ruby.find(text) != std::string_view::npos; };
  const bool sets_variables = has("setvar") || has("evaluate_string") || has("topscope");
  return {.module = module,
          .looks_up = calls_any(ruby, {"lookup", "hiera", "hiera_array", "hiera_hash"}) || has("Lookup.lookup"),
          .declares = calls_any(ruby, {"include", "contain", "require", "hiera_include", "create_resources",
                                       "ensure_resource", "ensure_resources"}) ||
                      has("evaluate_classes") || has("add_resource") || sets_variables,
          .sets_variables = sets_variables};
}

bool is_of_environment(std::string_view name) {
  return module_of(name) == name || module_of(name) == "environment";
}

// Unlike a module's, the environment's folders spell out the whole name.
std::string path_in_environment(std::string_view folder, std::string_view name) {
  return fmt::format("{}/{}.pp", folder, replace_all(name, "::", "/"));
}

}  // namespace

const Index& Code::index() const {
  return index_.get([&] { return build_index(*this); });
}

const std::vector<const File*>& Code::main_files() const {
  return main_files_.get([&] {
    std::vector<std::string> paths;
    if (const std::string& manifest = options_.manifest; !manifest.empty()) {
      paths = files_->is_file(manifest) ? std::vector{manifest} : files_->files_under(manifest);
      std::erase_if(paths, [&](const std::string& path) {
        return path != manifest && (!path.ends_with(".pp") || name_of(path).starts_with('.'));
      });
    }
    std::ranges::sort(paths);
    std::vector<const File*> main;
    main.reserve(paths.size());
    for (const std::string& path : paths) main.push_back(&load(path, "", "", false));
    return main;
  });
}

const Code::Modules& Code::modules() const {
  return modules_.get([&] {
    Modules found;
    for (const std::string& folder : options_.modulepath) {
      for (const FolderEntry& entry : unless_refused([&] { return files_->list(folder); })) {
        const std::string path = path_from(folder, entry.name);
        if (!syntax::is_name(entry.name) || found.contains(entry.name)) continue;
        if (!unless_refused([&] { return files_->list(path); }).empty()) found.emplace(entry.name, path);
      }
    }
    return found;
  });
}

const File& Code::load(const std::string& path, std::string_view module, std::string prefix, bool is_template) const {
  return parsed_.get(fmt::format("{}:{}", is_template ? "epp" : module, path), [&] {
    File file{.module = std::string(module)};
    try {
      const auto parse = is_template ? syntax::parse_template : syntax::parse_manifest;
      file.tree = parse({files_->read(path, options_.limits), path, std::move(prefix)}, options_.limits);
      file.is_secret = files_->is_secret(path);
      if (file.tree->errors().empty()) return file;
      file.error = files_->why_unseen(path);
      file.fails_in_puppet = !file.error;
      const Error& first = file.tree->errors().front();
      if (!file.error) file.error = file.is_secret ? ConfigError("the file does not parse", first.position()) : first;
    } catch (Error& error) {
      error.locate({path});
      file.error = error;
    }
    return file;
  });
}

const File& Code::module_file(std::string_view module, const std::string& path) const {
  const auto installed = modules().find(module);
  const std::string full_path =
      path_from(installed != modules().end() ? installed->second : options_.environment, path);
  if (path.starts_with("templates/")) return load(full_path, module, "", true);
  std::string prefix(module);
  if (const std::string_view below = std::string_view(path).substr(path.find('/')); below != "/init.pp") {
    prefix += ascii_lower(replace_all(below.substr(0, below.size() - 3), "/", "::"));
  }
  return load(full_path, module, std::move(prefix), false);
}

std::optional<std::string> Code::find_file(std::string_view module, const std::string& path) const {
  const auto installed = modules().find(module);
  if (installed == modules().end() && (module != "environment" || options_.environment.empty())) return std::nullopt;
  std::string full_path = path_from(installed != modules().end() ? installed->second : options_.environment, path);
  if (!unless_refused([&] { return files_->is_file(full_path); })) return std::nullopt;
  return full_path;
}

// A plug-in whose name has no namespace can be in any module.
std::optional<std::string> Code::find_plugin(std::string_view name, const std::string& path) const {
  if (!syntax::is_name(name)) return std::nullopt;
  if (module_of(name) != name) return find_file(module_of(name), path);
  for (const auto& [module, folder] : modules()) {
    if (auto found = find_file(module, path)) return found;
  }
  return find_file("environment", path);
}

Definition Code::find(Form form, std::string_view name) const {
  auto& known = form == Form::class_definition ? classes_ : form == Form::defined_type ? defined_types_ : functions_;
  return known.get(name, [&] { return search(form, name); });
}

Definition Code::search(Form form, std::string_view name) const {
  if (!syntax::is_name(name)) return {};
  for (const File* file : main_files()) {
    if (const syntax::Node* node = definition_in(*file, form, name)) return {file->error ? nullptr : node, file};
  }
  const std::string_view module = module_of(name);
  if (form == Form::function && is_of_environment(name)) {
    if (const auto path = find_file("environment", path_in_environment("functions", name))) {
      const File& file = load(*path, "", "", false);
      return {file.error ? nullptr : definition_in(file, form, name), &file};
    }
    if (module != name) return {};
  }
  // The class a::b::c can be in the file of a::b::c, of a::b or of a.
  for (std::string below = path_in_module(name);; below = folder_of(below)) {
    const std::string path =
        fmt::format("{}/{}.pp", form == Form::function ? "functions" : "manifests", below.empty() ? "init" : below);
    if (find_file(module, path)) {
      const File& file = module_file(module, path);
      if (file.error) return {nullptr, &file};
      if (const syntax::Node* node = definition_in(file, form, name)) return {node, &file};
    }
    if (below.empty() || form == Form::function) return {};
  }
}

const File* Code::find_template(std::string_view name) const {
  return templates_.get(name, [&]() -> const File* {
    const std::size_t slash = name.find('/');
    if (slash == std::string_view::npos || name.find("..") != std::string_view::npos) return nullptr;
    const std::string path = fmt::format("templates{}{}", name.substr(slash), name.ends_with(".epp") ? "" : ".epp");
    return find_file(name.substr(0, slash), path) ? &module_file(name.substr(0, slash), path) : nullptr;
  });
}

const std::optional<RubyFunction>& Code::ruby_function(std::string_view name) const {
  return ruby_functions_.get(name, [&]() -> std::optional<RubyFunction> {
    auto path = find_plugin(name, fmt::format("lib/puppet/functions/{}.rb", replace_all(name, "::", "/")));
    if (!path) path = find_plugin(name, fmt::format("lib/puppet/parser/functions/{}.rb", name));
    if (!path) return std::nullopt;
    const std::string module(name_of(std::string_view(*path).substr(0, path->rfind("/lib/puppet/"))));
    try {
      return describe_ruby(module, files_->read(*path, options_.limits));
    } catch (const Error&) {
      return RubyFunction{.module = module, .looks_up = true, .declares = true, .sets_variables = true};
    }
  });
}

bool Code::has_ruby_resource_type(std::string_view name) const {
  return ruby_types_.get(name,
                         [&] { return find_plugin(name, fmt::format("lib/puppet/type/{}.rb", name)).has_value(); });
}

const std::optional<TypeSource>& Code::alias_source(const std::string& name) const {
  return aliases_.get(name, [&]() -> std::optional<TypeSource> {
    for (const File* file : main_files()) {
      if (const syntax::Node* node = definition_in(*file, Form::type_alias, name)) {
        return TypeSource{std::string(file->tree->text_of(*node)), file->tree->path()};
      }
    }
    const auto path = is_of_environment(name)
                          ? find_file("environment", path_in_environment("types", name))
                          : find_file(module_of(name), fmt::format("types/{}.pp", path_in_module(name)));
    if (!path) return std::nullopt;
    return TypeSource{files_->read(*path, options_.limits), *path};
  });
}

const std::optional<Type>& Code::type(std::string_view text) const {
  return types_.get(text, [&]() -> std::optional<Type> {
    bool is_complete = true;
    const auto loader = [&](const std::string& name) {
      const std::optional<TypeSource>& source = alias_source(name);
      is_complete = is_complete && source;
      return source;
    };
    try {
      Type parsed = Type::parse(text, loader, options_.limits);
      if (is_complete) return parsed;
      return std::nullopt;
    } catch (const ArgumentError&) {
      return std::nullopt;
    } catch (const Error&) {
      return std::nullopt;
    }
  });
}

const ruby::Regex& Code::regex(std::string_view source) const {
  return regexes_.get(source, [&] { return ruby::Regex(source, options_.limits); });
}

}  // namespace hierax::manifests
