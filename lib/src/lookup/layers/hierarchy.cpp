#include "lookup/layers/hierarchy.h"

#include <algorithm>

#include "config/pathname.h"
#include "lookup/engine.h"
#include "lookup/interpolation.h"
#include "ruby/inspect.h"
#include "support/file_system/file_system.h"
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
        disk_(invocation.engine.disk()),
        settings_(invocation, Interpolator::Purpose::config, config_.path),
        // Only version 5 lets a path name an undefined variable under Strict::error.
        paths_(invocation, config_.version == 5 ? Interpolator::Purpose::location : Interpolator::Purpose::config,
               config_.path),
        extension_(declared_.extension) {}

  void resolve() {
    if (declared_.is_ruby_backend) require_substitute();
    if (config_.version == 3) {
      read_backend_section();
    } else {
      written_datadir_ = configured_datadir();
    }
    entry_.datadir = disk_.remapped(written_datadir_);
    add_locations();
    if (config_.version == 5 && declared_.options.is_hash())
      entry_.options = settings_.interpolate(declared_.options).as_hash();
  }

 private:
  [[noreturn]] void fail(std::string message, const Value& at) const {
    throw ConfigError(std::move(message), {config_.path, at.line()}, {Explained::never});
  }

  // Such a backend finds its own data, so the absence of a file here says nothing.
  void require_substitute() const {
    if (invocation_.engine.site().backend(declared_.function) != nullptr) return;
    throw ConfigError(
        fmt::format("the Hiera 3 backend '{}' is Ruby code; skip it or name a substitute for it", declared_.function),
        {}, {Explained::never});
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
    const SiteOptions& site = invocation_.engine.options();
    Hash section = settings_.interpolate(declared_.options).as_hash();
    const Value* datadir = section.find("datadir");
    if (datadir == nullptr || !datadir->is_truthy()) {
      written_datadir_ =
          fmt::format("{}/environments/{}/hieradata", site.codedir, invocation_.engine.scope().environment());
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

  std::string filled_in(const Value& written) {
    std::string text = paths_.interpolate(written).as_string();
    if (text.find('\0') != std::string::npos) fail("the path holds a NUL byte", written);
    return text;
  }

  void add_path(const Value& written) {
    std::string relative = filled_in(written);
    if (!relative.ends_with(extension_)) relative += extension_;
    std::string path = disk_.overlaid(disk_.remapped(config::join_pathname(written_datadir_, relative)));
    const bool exists = is_allowed(path, path) && disk_.exists(path);
    // Puppet's own default configuration drops what is missing.
    if (exists || !config_.path.empty()) add(Location::Kind::path, std::move(path), written, exists);
  }

  void add_glob(const Value& written) {
    const std::string joined = config::join_pathname(written_datadir_, filled_in(written));
    const std::string pattern = disk_.remapped(joined);
    // The part that hiera.yaml did not write, its own folder or a remap's target, is no pattern.
    std::size_t literal = path_below(pattern, config_.root) ? config_.root.size() : 0;
    for (const PathRemap& remap : invocation_.engine.options().remaps) {
      if (pattern != joined && path_below(pattern, remap.to)) literal = std::max(literal, remap.to.size());
    }
    try {
      const Value shown = pattern;
      for (std::string& file : disk_.glob(escape_glob(pattern.substr(0, literal)) + pattern.substr(literal))) {
        std::string path = disk_.overlaid(std::move(file));
        // Not even the name of a file outside is told.
        if (is_allowed(path, pattern)) add(Location::Kind::path, std::move(path), shown, true);
      }
    } catch (LimitError& error) {
      error.locate({config_.path, written.line()});
      throw;
    }
  }

  void add_uri(const Value& written) {
    std::string uri = filled_in(written);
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
    const SiteOptions& site = invocation_.engine.options();
    if ((!site.confine_locations || disk_.is_in_datadir(path, entry_.datadir)) &&
        (!site.confine_to || disk_files()->is_inside(path, *site.confine_to))) {
      return true;
    }
    invocation_.warn({WarningKind::outside_datadir,
                      fmt::format("{} leads outside the datadir, where nothing is read", shown),
                      {config_.path, declared_.line},
                      shown});
    return false;
  }

  void add(Location::Kind kind, std::string place, Value written, bool exists) {
    ++entry_.location_count;
    if (exists || invocation_.engine.explains()) {
      entry_.locations.emplace_back(kind, std::move(place), std::move(written), exists);
    }
  }

  ResolvedEntry& entry_;
  const config::Config& config_;
  const config::Entry& declared_;
  Invocation& invocation_;
  Disk& disk_;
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

}  // namespace hierax::lookup
