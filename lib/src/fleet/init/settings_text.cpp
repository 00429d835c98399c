// Writes what was found about a checkout as a settings file.
#include <algorithm>
#include <set>

#include "hierax/fleet/init.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax {
namespace {

/// Escapes all that YAML forbids or takes for a line break, so that a name cannot end its comment or its string.
std::string with_yaml_escapes(std::string_view text) {
  std::string escaped;
  for (; !text.empty(); text.remove_prefix(first_character_size(text))) {
    const std::optional<Character> character = decode_utf8(text);
    const char32_t code = character ? character->code : U'\uFFFD';
    const bool is_control = code < U' ' || (code >= 0x7F && code <= 0xA0);
    if (is_control || code == U'\u2028' || code == U'\u2029' || code == U'\uFEFF' ||
        (code >= U'\uFFFD' && code <= 0xFFFF)) {
      escaped += fmt::format("\\u{:04X}", static_cast<unsigned>(code));
    } else {
      escaped += text.substr(0, character->size);
    }
  }
  return escaped;
}

std::string yaml_string(const std::string& text) {
  return fmt::format("\"{}\"", with_yaml_escapes(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"")));
}

/// Facter or the server always gives these. Any other variable is a custom or legacy fact, or set by the site.
bool is_built_in(const std::string& variable) {
  const std::string root = variable.substr(0, variable.find('.'));
  return std::set<std::string>{"facts", "trusted",    "server_facts", "environment", "clientcert",
                               "os",    "networking", "kernel",       "virtual",     "is_virtual",
                               "fqdn",  "hostname",   "domain",       "osfamily",    "operatingsystem"}
      .contains(root);
}

class SettingsWriter {
 public:
  explicit SettingsWriter(const SiteSetup& setup) : setup_(setup), settings_(setup.settings) {}

  std::string write() {
    comment("What makes this checkout behave as the site does on its server. Paths start at this folder.");
    text_ += "format: 1\n";
    write_layers();
    write_remaps();
    write_nodes();
    write_variables();
    write_unseen();
    return std::move(text_);
  }

 private:
  void comment(std::string_view line) { text_ += fmt::format("# {}\n", with_yaml_escapes(line)); }

  void section(std::string_view line) {
    text_ += '\n';
    comment(line);
  }

  std::string shown(const std::string& path) const { return setup_.name_of(path); }

  /// A path that starts with a dollar sign would be read as one of Puppet's settings.
  std::string quoted(const std::string& path) const {
    return yaml_string(path.starts_with('/') && shown(path).starts_with('$') ? "./" + shown(path) : shown(path));
  }

  void path_setting(std::string_view name, const std::optional<std::string>& path, std::string_view meaning) {
    if (!path) return;
    section(meaning);
    text_ += fmt::format("{}: {}\n", name, quoted(*path));
  }

  void list_setting(std::string_view name, const std::optional<std::vector<std::string>>& paths,
                    std::string_view meaning) {
    if (!paths) return;
    section(meaning);
    text_ += fmt::format("{}:\n", name);
    for (const std::string& path : *paths) text_ += fmt::format("  - {}\n", quoted(path));
  }

  void write_layers() {
    path_setting("hiera_config", settings_.hiera_config, "The server's global hiera.yaml.");
    path_setting("environment_folder", settings_.environment_folder,
                 "The folder that is deployed as the environment, whatever its name.");
    list_setting("environmentpath", settings_.environmentpath, "The folder of environments.");
    if (settings_.environment) text_ += fmt::format("environment: {}\n", yaml_string(*settings_.environment));
    list_setting("modulepath", settings_.modulepath, "Where the modules are.");
    list_setting("basemodulepath", settings_.basemodulepath, "The modules that all environments share.");
    if (setup_.other_configs.empty()) return;
    section(fmt::format("{} was chosen over these. Set hiera_config if the server uses one of them.",
                        shown(setup_.config)));
    for (const std::string& other : setup_.other_configs) comment("  " + shown(other));
  }

  void write_remaps() {
    if (settings_.remaps.empty()) return;
    section("Where the checkout has the server's datadirs. A folder written %{...} matches any name.");
    text_ += "remaps:\n";
    for (const PathRemap& remap : settings_.remaps)
      text_ += fmt::format("  {}: {}\n", quoted(remap.from), quoted(remap.to));
  }

  void write_nodes() {
    path_setting("nodes", settings_.nodes, "The nodes' facts.");
    if (settings_.nodes) return;
    section("No facts were found, so diff and check use stand-in nodes. To see real nodes, name a folder with a facts");
    comment("file for each, or one PuppetDB export.");
    comment("nodes: nodes");
  }

  void write_variables() {
    if (setup_.variables.empty()) return;
    section("The hierarchy uses these variables:");
    for (const std::string& variable : setup_.variables) comment("  " + variable);
    const auto own = std::ranges::find_if_not(setup_.variables, is_built_in);
    if (own == setup_.variables.end()) return;
    comment("If one is no fact and the manifests do not set it, give it to real nodes here, or name the saved output");
    comment("of your classifier with 'classifier: FOLDER'.");
    comment("node_rules:");
    comment("  - match: \"web*\"");
    comment(fmt::format("    variables: {{{}: VALUE}}", yaml_string(own->substr(0, own->find('.')))));
  }

  void write_unseen() {
    if (setup_.unseen.empty()) return;
    section("The server may have data at these levels that the checkout does not show. diff and check allow for that.");
    std::set<std::string> backends;
    for (const Level& level : setup_.unseen) {
      const Error& reason = *level.unseen;
      const bool is_backend = reason.details().subject == level.function;
      if (is_backend) backends.insert(level.function);
      comment(fmt::format("  {}: {}{}", level.name, is_backend ? "" : shown(reason.path()) + ": ", reason.message()));
    }
    if (backends.empty()) return;
    comment("dump and lookup need each such backend run by Puppet, skipped, or replaced by another such as yaml_data.");
    comment("backends:");
    for (const std::string& backend : backends) comment(fmt::format("  {}: skip", yaml_string(backend)));
  }

  const SiteSetup& setup_;
  const FleetSettings& settings_;
  std::string text_;
};

}  // namespace

std::string SiteSetup::name_of(const std::string& path) const {
  return path_below(path, root) ? relative_name(root, path) : path;
}

std::string settings_text(const SiteSetup& setup) {
  return SettingsWriter(setup).write();
}

std::string write_settings(const SiteSetup& setup, Overwrite overwrite) {
  std::string path = path_from(setup.root, FleetSettings::file_name);
  // A branch could make it a link to any file of the user's.
  if (disk_files()->link_target(path)) throw IoError("it is a symbolic link, so it is not written", {path});
  if (overwrite == Overwrite::no && disk_files()->exists(path)) throw IoError("it exists already", {path});
  os::write_file_atomically(path, settings_text(setup));
  return path;
}

}  // namespace hierax
