#include "formats/hocon/loader.h"

#include <algorithm>
#include <filesystem>

#include "formats/hocon/combine.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::hocon {
namespace {

constexpr int deepest_include = 50;
/// Each include counts as this many bytes more than it has, so that even empty files cannot be included without end.
constexpr std::uint64_t cost_of_a_file = 4096;

constexpr const char* old_mac_lines_cause =
    "lines end in a carriage return alone, so Puppet reads them as one: save the file with line feeds";

bool has_old_mac_lines(std::string_view text) {
  const std::string_view lines = trim(text);
  return lines.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos;
}

bool has_known_extension(std::string_view name) {
  return name.ends_with(".conf") || name.ends_with(".json") || name.ends_with(".properties");
}

/// Whether Ruby's URI.parse gives an HTTP address. Any other name is a file name to the gem.
bool is_web_address(std::string name) {
  name = ascii_lower(name);
  if (!(name.starts_with("http:") || name.starts_with("https:")) || !is_ascii(name)) return false;
  return name.substr(0, name.find('?')).find_first_of(" \t\r\n\"<>\\^`{|}") == std::string::npos;
}

}  // namespace

void Loader::warn(WarningKind kind, std::string message, Position position) const {
  if (source_.warn) source_.warn({kind, std::move(message), std::move(position)});
}

NodePtr Loader::load() {
  const auto include = [&](const Include& statement) { return follow(statement, nullptr); };
  try {
    NodePtr root = parse_document({source_.bytes, source_.path, Syntax::hocon, {}, include, tokens_, source_.runtime},
                                  source_.limits);
    if (source_.bytes.starts_with(byte_order_mark)) {
      warn(WarningKind::byte_order_mark,
           "Puppet reads the byte-order mark as part of the first key; save the file without one", {source_.path, 1});
    }
    if (has_old_mac_lines(source_.bytes)) warn(WarningKind::ignored_data, old_mac_lines_cause, {source_.path, 1});
    return root;
  } catch (BackendError& error) {
    if (error.path() != source_.path) throw;
    if (has_old_mac_lines(source_.bytes)) error.add_context(old_mac_lines_cause);
    if (const std::string cause = invisible_cause(source_.bytes, error.line()); !cause.empty())
      error.add_context(cause);
    throw;
  }
}

NodePtr Loader::follow(const Include& include, OpenFile* includer) {
  const Place& place = include.place;
  if (open_files_ >= deepest_include) {
    place.fail(fmt::format("includes are nested {} deep; a file probably includes itself", deepest_include));
  }
  if (include.names_a_file) {
    if (!options_.read_file) place.fail("include file(...) is turned off by the hocon_includes option");
    return load_with_extensions(expand_path(include), include, Syntax::json);
  }
  if (is_web_address(include.name)) place.fail("Puppet does not support including a URL");
  if (includer != nullptr) return follow_name(include, *includer);
  warn(WarningKind::ignored_data,
       fmt::format("Puppet ignores include \"{}\" in a data file; write include file(\"...\")", include.name),
       place.position());
  return nullptr;
}

// Only an included file has a folder for `include "name"` to start from (scenario hocon/nested-includes).
NodePtr Loader::follow_name(const Include& include, OpenFile& includer) {
  const std::string& name = include.name;
  // The gem reads a .json file named this way with the syntax of the file that includes it.
  const Syntax syntax_of_json = includer.path.ends_with(".properties") ? Syntax::json : Syntax::hocon;
  if (!name.starts_with('/')) {
    const std::string folder = includer.path.substr(0, includer.path.rfind('/') + 1);
    return load_with_extensions(folder + name, include, syntax_of_json);
  }
  const auto exists = [&](const char* extension) { return read(name + extension, include).has_value(); };
  if (has_known_extension(name) ? exists("") : exists(".conf") && exists(".json")) {
    return load_with_extensions(name, include, syntax_of_json);
  }
  includer.is_discarded = true;
  warn(WarningKind::ignored_data, fmt::format("Puppet ignores this whole file, as it does not find \"{}\"", name),
       include.place.position());
  return nullptr;
}

NodePtr Loader::load_with_extensions(const std::string& path, const Include& include, Syntax syntax_of_json) {
  if (has_known_extension(path))
    return load_file(path, path.ends_with(".json") ? syntax_of_json : Syntax::hocon, include);
  NodePtr preferred = load_file(path + ".conf", Syntax::hocon, include);
  return merge_over(std::move(preferred), load_file(path + ".json", Syntax::json, include));
}

std::optional<std::string> Loader::read(const std::string& path, const Include& include) const {
  if (path.find('\0') != std::string::npos) include.place.fail("the name of the included file holds a NUL");
  try {
    return options_.read_file(path);
  } catch (Error& error) {
    error.locate(include.place.position());
    throw;
  }
}

NodePtr Loader::load_file(const std::string& path, Syntax syntax, const Include& include) {
  const std::optional<std::string> bytes = read(path, include);
  included_size_ += cost_of_a_file + (bytes ? bytes->size() : 0);
  if (included_size_ > source_.limits.file_size + cost_of_a_file * deepest_include) {
    throw limit_error("too much is included", source_.limits, &Limits::file_size, include.place.position());
  }
  if (!bytes) return nullptr;

  std::string_view text = *bytes;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  OpenFile file{*paths_.insert(path).first};
  const auto nested = [&](const Include& statement) { return follow(statement, &file); };
  ++open_files_;
  NodePtr root =
      parse_document({text, file.path, syntax, include.anchor, nested, tokens_, source_.runtime}, source_.limits);
  --open_files_;
  return file.is_discarded ? nullptr : root;
}

// Ruby's File.expand_path: from the working directory or the home folder, with `..` removed as text.
std::string Loader::expand_path(const Include& include) const {
  std::string name = include.name;
  if (name.starts_with('~')) {
    const std::optional<std::string> home = options_.surroundings.variable("HOME");
    if (!home || (name != "~" && name[1] != '/'))
      include.place.fail(fmt::format("cannot find the home folder in {}", name));
    name.replace(0, 1, *home);
  }
  std::string path = std::filesystem::path(options_.surroundings.absolute(name)).lexically_normal();
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

}  // namespace hierax::formats::hocon
