#include "lookup/layers/hierarchy.h"

#include <algorithm>
#include <climits>

#include "config/pathname.h"
#include "lookup/interpolation.h"
#include "lookup/layers/unseen.h"
#include "ruby/inspect.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

/// Resolves one entry.
class EntryResolver {
 public:
  EntryResolver(ResolvedEntry& entry, Invocation& invocation)
      : entry_(entry),
        config_(*entry.config),
        declared_(*entry.declared),
        invocation_(invocation),
        node_(invocation.node),
        settings_(invocation, Interpolator::Purpose::config, config_.path),
        // Only version 5 lets a path name an undefined variable under Strict::error.
        paths_(invocation, config_.version == 5 ? Interpolator::Purpose::location : Interpolator::Purpose::config,
               config_.path),
        extension_(declared_.extension) {}

  void resolve() {
    const bool has_unknowns = node_.mode().unknowns;
    const Temporarily unknowns(invocation_.unknown_variables, has_unknowns ? &entry_.unknown_variables : nullptr);
    if (declared_.is_ruby_backend && !has_unknowns) require_substitute();
    if (config_.version == 3) {
      read_backend_section();
    } else {
      written_datadir_ = configured_datadir();
    }
    require_usable_length(written_datadir_);
    entry_.datadir = node_.site().remapped(written_datadir_);
    add_locations();
    if (config_.version == 5 && declared_.options.is_hash())
      entry_.options = settings_.interpolate(declared_.options).as_hash();
    if (has_unknowns) leave_out_unknown_backend(entry_, node_);
  }

 private:
  [[noreturn]] void fail(std::string message, const Value& at) const {
    throw ConfigError(std::move(message), {config_.path, at.line()}, {Explained::never});
  }

  const Backend* backend() const { return node_.site().backend(declared_.function, node_.scope().environment()); }

  // Such a backend finds its own data, so the absence of a file here says nothing.
  void require_substitute() const {
    if (const Backend* own = backend(); own != nullptr && !own->list) return;
    throw ConfigError(
        fmt::format("the Hiera 3 backend '{}' is Ruby code; skip it or name a substitute for it", declared_.function),
        {}, {.explained = Explained::never, .subject = declared_.function, .remedy = Remedy::skip_backend});
  }

  // The folder of hiera.yaml is taken literally (deviation config-dir-not-interpolated).
  std::string configured_datadir() {
    const Value& written = declared_.datadir;
    std::string joined = config::join_pathname(config_.root, written.as_string());
    if (config_.version == 4 || !written.contains_interpolation()) return joined;
    if (Value(config_.root).contains_interpolation()) {
      return config::join_pathname(config_.root, settings_.interpolate(written).as_string());
    }
    return settings_.interpolate(Value(joined).at_line(written.line())).as_string();
  }

  void read_backend_section() {
    const SiteOptions& site = node_.options();
    Hash section = settings_.interpolate(declared_.options).as_hash();
    const Value* datadir = section.find("datadir");
    if (datadir == nullptr || !datadir->is_truthy()) {
      written_datadir_ = fmt::format("{}/environments/{}/hieradata", site.codedir, node_.scope().environment());
    } else if (datadir->is_string()) {
      written_datadir_ = site.surroundings.absolute(datadir->as_string());
      entry_.has_relative_datadir = !datadir->as_string().starts_with('/');
    } else {
      fail("the datadir must be a string", *datadir);
    }
    if (const Value* extension = section.find("extension"); extension != nullptr && !extension->is_undef()) {
      extension_ = fmt::format(".{}", ruby::to_s(*extension));
    }
    section.erase("datadir");
    if (declared_.kind == BackendKind::lookup_key || declared_.is_ruby_backend) entry_.options = std::move(section);
  }

  void add_locations() {
    if (declared_.location_kind == config::LocationKind::none) return add(Location::Kind::none, "", {}, true);
    if (declared_.location_kind == config::LocationKind::mapped_paths) return add_mapped_paths();
    for (const Value& written : declared_.locations) {
      if (declared_.location_kind == config::LocationKind::globs) {
        add_glob(written);
      } else if (declared_.location_kind == config::LocationKind::uris) {
        add_uri(written);
      } else {
        add_path(written);
      }
    }
  }

  // To Puppet such a path is merely absent. Telling why a path is unseen looks at each folder in it, in quadratic time.
  void require_usable_length(const std::string& path) const {
    if (node_.mode().unknowns && path.size() >= PATH_MAX) {
      throw LimitError(fmt::format("the path has {} bytes, and no file's has more than {}", path.size(), PATH_MAX - 1));
    }
  }

  Value filled_in(const Value& written) {
    Value text = paths_.interpolate(written);
    if (text.as_string().find('\0') != std::string::npos) fail("the path holds a NUL byte", written);
    if (declared_.location_kind != config::LocationKind::uris) require_usable_length(text.as_string());
    return text;
  }

  void add_path(const Value& written) {
    const Value filled = filled_in(written);
    const std::string& relative = filled.as_string();
    std::string path = relative.ends_with(extension_) ? config::join_pathname(written_datadir_, relative)
                                                      : config::join_pathname(written_datadir_, relative + extension_);
    Located found = node_.files().locate(path);
    if (!found.moved_to.empty()) path = std::move(found.moved_to);
    const bool exists = is_allowed(path, path) && (is_readable(path, found.kind) || is_presumed(path, written));
    // Puppet's own default configuration drops what is missing.
    if (exists || !config_.path.empty()) add(Location::Kind::path, std::move(path), written, exists);
  }

  // Some functions take `path: common` to mean common.yaml. Puppet calls them only if that very path exists, so a
  // server on which they work has it. The level still counts as unseen, as any does whose fixed path is absent.
  bool is_presumed(const std::string& path, const Value& written) {
    if (!node_.options().run_backends || !node_.mode().unknowns || entry_.unseen || !entry_.module.empty())
      return false;
    if (written.contains_interpolation() || declared_.datadir.contains_interpolation()) return false;
    if (!node_.files().locate(path + ".yaml").exists() || backend() == nullptr || !backend()->list) return false;
    invocation_.warn({WarningKind::ignored_config,
                      fmt::format("Puppet skips the level '{}' unless {} exists; the server is taken to have it",
                                  declared_.name, node_.options().surroundings.shown(path)),
                      {config_.path, declared_.line}});
    return true;
  }

  void add_glob(const Value& written) {
    const std::string pattern = config::join_pathname(written_datadir_, filled_in(written).as_string());
    // The part that hiera.yaml did not write, which is its own folder, is no pattern.
    const std::size_t literal = pattern.starts_with(config_.root + '/') ? config_.root.size() + 1 : 0;
    try {
      const Value shown = node_.site().remapped(pattern);
      for (std::string& path : node_.files().glob(pattern.substr(0, literal), pattern.substr(literal))) {
        // A warning names the pattern, so that it does not tell the name of a file outside.
        if (!is_allowed(path, shown.as_string())) continue;
        // A glob finds a link to nothing too, and Puppet then fails to read it.
        const bool exists = !node_.mode().unknowns || is_readable(path, node_.files().kind_of(path));
        add(Location::Kind::path, std::move(path), shown, exists);
      }
    } catch (Error& error) {
      error.locate({config_.path, written.line()});
      if (!is_refused_path(error)) throw;
      if (node_.options().confine_to) return warn_outside(pattern);
      if (!node_.mode().unknowns) throw;
      entry_.unseen = error;
    }
  }

  bool is_readable(const std::string& path, os::FileStamp::Kind kind) {
    if (kind == os::FileStamp::Kind::link_loop) {
      invocation_.warn(
          {WarningKind::link_loop, "its symbolic links lead in a circle, so Puppet takes it for absent", {path}});
    }
    const bool exists = os::FileStamp{kind}.exists();
    if (!node_.mode().unknowns) return exists;
    std::optional<Error> gap = why_file_is_unseen(node_.site(), path, exists);
    if (!gap) return exists;
    entry_.unseen = std::move(gap);
    return false;
  }

  void add_uri(const Value& written) {
    std::string uri = filled_in(written).as_string();
    if (!entry_.unknown_variables.empty()) return;
    // Ruby escapes the query itself, and is strict about the rest.
    const bool is_malformed = std::ranges::any_of(uri.substr(0, uri.find('?')), [](unsigned char character) {
      return character <= ' ' || character >= 0x7F ||
             std::string_view("\"<>\\^`{|}").find(static_cast<char>(character)) != std::string_view::npos;
    });
    if (is_malformed) fail("the URI holds a character that must be escaped", written);
    add(Location::Kind::uri, std::move(uri), written, true);
  }

  void add_mapped_paths() {
    const Value& source = declared_.locations[0];
    const Value mapped = paths_.variable(source);
    if (mapped.is_string() && mapped.has_mark(Value::unknown)) return;
    Array elements;
    if (mapped.is_array()) {
      elements = mapped.as_array();
    } else if (mapped.is_hash()) {
      for (const auto& [key, value] : mapped.as_hash()) elements.emplace_back(Array{key, value});
    } else if (mapped.is_string()) {
      if (!mapped.as_string().empty()) elements.push_back(mapped);
    } else if (!mapped.is_undef()) {
      fail(fmt::format("mapped_paths needs '{}' to be an array, a hash or a string, not {}", source.as_string(),
                       mapped.type_name()),
           source);
    }
    for (const Value& element : elements) {
      paths_.bind(declared_.locations[1].as_string(), element);
      add_path(declared_.locations[2]);
    }
  }

  bool is_allowed(const std::string& path, const std::string& shown) {
    const SiteOptions& site = node_.options();
    if ((!site.confine_locations || is_in_datadir(node_.site(), path, entry_.datadir)) &&
        (!site.confine_to || node_.site().files().is_inside(path, *site.confine_to))) {
      return true;
    }
    warn_outside(shown);
    return false;
  }

  void warn_outside(const std::string& shown) {
    const Warning warning{
        WarningKind::outside_datadir,
        fmt::format("{} leads outside the datadir, where nothing is read", node_.options().surroundings.shown(shown)),
        {config_.path, declared_.line},
        shown};
    invocation_.warn(warning);
    if (node_.mode().unknowns) entry_.unseen = ConfigError(warning.message, warning.position);
  }

  void add(Location::Kind kind, std::string&& place, const Value& written, bool exists) {
    ++entry_.location_count;
    if (exists || node_.explains()) {
      entry_.locations.emplace_back(kind, std::move(place), written, exists);
    } else if (node_.mode().unknowns) {
      entry_.absent_files.push_back(std::move(place));
    }
  }

  ResolvedEntry& entry_;
  const config::Config& config_;
  const config::Entry& declared_;
  Invocation& invocation_;
  NodeState& node_;
  Interpolator settings_;
  Interpolator paths_;
  std::string extension_;
  std::string written_datadir_;  // before any remap
};

}  // namespace

std::vector<ResolvedEntry> resolve_hierarchy(const config::Config& config, const std::vector<config::Entry>& entries,
                                             const std::string& module, Invocation& invocation) {
  std::vector<ResolvedEntry> resolved;
  resolved.reserve(entries.size());
  for (const config::Entry& declared : entries) {
    if (declared.late_fault) throw ConfigError(*declared.late_fault);
    ResolvedEntry entry{&config, &declared, module};
    try {
      EntryResolver(entry, invocation).resolve();
    } catch (Error& error) {
      error.locate({config.path, declared.line});
      throw;
    }
    if (entry.location_count > 0 || !config.path.empty()) resolved.push_back(std::move(entry));
  }
  return resolved;
}

bool is_in_datadir(const SiteState& site, const std::string& path, const std::string& datadir) {
  const FileSystem& files = site.files();
  return files.is_inside(path, datadir) || std::ranges::any_of(site.options().overlays, [&](const PathRemap& overlay) {
           const std::optional<std::string_view> rest = path_below(datadir, overlay.from);
           return rest && files.is_inside(path, overlay.to + std::string(*rest));
         });
}

}  // namespace hierax::lookup
