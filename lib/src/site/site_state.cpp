#include "site/site_state.h"

#include <algorithm>

#include "formats/jruby/difference.h"
#include "ruby/glob.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace lookup {
namespace {

void make_absolute(std::vector<PathRemap>& remaps, const Surroundings& surroundings) {
  for (PathRemap& remap : remaps) {
    remap = {path_from(surroundings.absolute(remap.from)), path_from(surroundings.absolute(remap.to))};
  }
}

std::string read_config_file(const FileSystem& files, const std::string& path, const Limits& limits) {
  try {
    return files.read(path, limits);
  } catch (const IoError& error) {
    throw ConfigError(error.message(), error.position(), {Explained::never});
  }
}

// With only plain names and stars, the runtimes match the same files, and JRuby's come sorted.
bool may_depend_on_runtime(const std::string& pattern, const std::vector<std::string>& matches) {
  const std::size_t recursion = pattern.find("**");
  const auto follows = [&](std::string_view text) { return pattern.find(text, recursion + 1) != std::string::npos; };
  const bool is_odd = recursion != std::string::npos && (follows("**") || follows("//") || follows("/."));
  return is_odd || pattern.find_first_of("{?[\\") != std::string::npos || !std::ranges::is_sorted(matches);
}

Files confined_to(const Files& files, std::vector<std::string> paths, const Surroundings& surroundings) {
  for (std::string& path : paths) path = files->real_path(surroundings.absolute(path));
  return confined(files, std::move(paths));
}

}  // namespace

SiteState::SiteState(SiteOptions options, BackendLoaders loaders)
    : options_(std::move(options)), loaders_(std::move(loaders)) {
  Surroundings& surroundings = options_.surroundings;
  surroundings.working_directory = surroundings.absolute("");
  options_.codedir = path_from(surroundings.absolute(options_.codedir));
  if (options_.confine_to) options_.confine_to = surroundings.absolute(*options_.confine_to);
  make_absolute(options_.remaps, surroundings);
  make_absolute(options_.overlays, surroundings);
  key_files_ = options_.files ? options_.files : disk_files();
  if (options_.confine_to) key_files_ = confined_to(key_files_, {*options_.confine_to}, surroundings);
  files_ = options_.allowed_paths ? confined_to(key_files_, *options_.allowed_paths, surroundings) : key_files_;
  remapped_files_ = hierax::remapped(files_, options_.remaps);
  overlaid_files_ = overlaid(files_, options_.overlays);
  data_files_ = hierax::remapped(overlaid_files_, options_.remaps);
  if (!options_.hiera_config) return;
  options_.hiera_config = config::expand_setting(*options_.hiera_config, options_);
  if (!files_->exists(*options_.hiera_config)) throw ConfigError("there is no such file", {*options_.hiera_config});
  if (options_.confine_to && !files_->is_inside(*options_.hiera_config, *options_.confine_to)) {
    throw ConfigError(fmt::format("the file is outside {}", *options_.confine_to), {*options_.hiera_config});
  }
}

const Backend* SiteState::backend(const std::string& name, const std::string& environment_name) {
  const auto& allowed = options_.allowed_backends;
  if (allowed && std::ranges::find(*allowed, name) == allowed->end()) {
    throw ConfigError(fmt::format("the backend '{}' is not allowed; allowed: {}", name, join(*allowed, ", ")), {},
                      {Explained::never});
  }
  if (const Backend* registered = options_.backends.find(name)) return registered;
  if (const Backend* built_in = Backends::built_in().find(name)) return built_in;
  for (const std::unique_ptr<BackendLoader>& loader : loaders_) {
    if (const Backend* loaded = loader->find(name, *environment(environment_name), files_, options_.limits))
      return loaded;
  }
  return nullptr;
}

std::vector<std::string> SiteState::backend_names() const {
  if (options_.allowed_backends) return *options_.allowed_backends;
  std::vector<std::string> names;
  std::ranges::set_union(options_.backends.names(), Backends::built_in().names(), std::back_inserter(names));
  return names;
}

std::shared_ptr<const config::Config> SiteState::config(const std::string& path, config::Layer layer,
                                                        const WarningHandler& warn_before_failing) {
  return configs_.find_or_make(static_cast<char>(layer) + path, [&] {
    const std::string bytes = read_config_file(*files_, path, options_.limits);
    compare_runtimes_on(path, bytes);
    return std::make_shared<const config::Config>(config::parse_config(
        bytes, path, layer, options_.limits, warn_before_failing, options_.runtime.value_or(Runtime::mri)));
  });
}

std::shared_ptr<const config::Environment> SiteState::environment(const std::string& name) {
  return environments_.find_or_make(name, [&] {
    return std::make_shared<const config::Environment>(config::find_environment(name, options_, *files_));
  });
}

std::shared_ptr<const PatternList> SiteState::patterns(const std::string& name,
                                                       const std::function<std::vector<ruby::Regex>()>& compile) {
  return pattern_lists_.find_or_make(name, [&] {
    return std::make_shared<const PatternList>(compile(), options_.cache_size == 0 ? 0 : scope_driven_bound);
  });
}

ruby::Regex SiteState::regex(const std::string& pattern) {
  return regexes_.find_or_make(pattern, [&] { return ruby::Regex(pattern, options_.limits); });
}

Located SiteState::locate(const std::string& path) const {
  Located found{data_files_->locate(path)};
  found.kind = files_->stamp(found.moved_to).kind;
  if (found.moved_to == path) found.moved_to = {};
  return found;
}

Located SiteState::remembered(const std::string& path) {
  return places_.find_or_make(path, [&] { return locate(path); });
}

os::FileStamp::Kind SiteState::remembered_kind(const std::string& path) {
  return kinds_.find_or_make(path, [&] { return files_->stamp(path).kind; });
}

std::optional<Error> SiteState::remembered_gap(const std::string& question,
                                               const std::function<std::optional<Error>()>& find) {
  return options_.revalidate ? find() : gaps_.find_or_make(question, find);
}

std::vector<std::string> SiteState::remembered_names(const std::string& question,
                                                     const std::function<std::vector<std::string>()>& find) {
  return options_.revalidate ? find() : names_.find_or_make(question, find);
}

std::shared_ptr<const GlobResult> SiteState::glob(const std::string& start, const std::string& pattern) {
  const std::string whole = ruby::escape_glob(start) + pattern;
  if (const auto kept = globs_.find(whole); kept && all_current((*kept)->watches)) return *kept;
  const bool on_jruby = options_.runtime == Runtime::jruby;
  const auto matching_files = [&](bool as_jruby, std::vector<std::string>* consulted) {
    std::vector<std::string> paths = as_jruby
                                         ? ruby::jruby_glob(*data_files_, start, pattern, options_.limits, consulted)
                                         : ruby::glob(*data_files_, whole, options_.limits, consulted);
    std::erase_if(paths, [&](const std::string& path) { return data_files_->is_folder(path); });
    return paths;
  };
  GlobResult result;
  if (options_.revalidate) {
    // Only a walk tells what to watch, but a watch must be older than what it vouches for: so walk twice.
    std::vector<std::string> consulted;
    matching_files(on_jruby, &consulted);
    for (std::string& path : consulted)
      result.watches.push_back(std::make_shared<FileWatch>(*data_files_, std::move(path)));
  }
  result.files = matching_files(on_jruby, nullptr);
  if (options_.on_runtime_difference && may_depend_on_runtime(pattern, result.files) &&
      matching_files(!on_jruby, nullptr) != result.files) {
    options_.on_runtime_difference(whole, true);
  }
  return globs_.store(whole, std::make_shared<const GlobResult>(std::move(result)));
}

std::shared_ptr<const ParsedFile> SiteState::parsed_file(const std::string& key,
                                                         const std::function<ParsedFile()>& parse) {
  if (const auto kept = parsed_.find(key); kept && all_current((*kept)->watches)) return *kept;
  return parsed_.store(key, std::make_shared<const ParsedFile>(parse()));
}

void SiteState::compare_runtimes_on(const std::string& path, std::string_view bytes, bool is_hocon) const {
  const auto find = is_hocon ? formats::find_hocon_difference : formats::find_runtime_difference;
  if (options_.on_runtime_difference && find({bytes, path, options_.limits})) {
    options_.on_runtime_difference(path, false);
  }
}

void SiteState::clear_cache() {
  environments_.clear();
  kinds_.clear();
  names_.clear();
  places_.clear();
  gaps_.clear();
  globs_.clear();
  parsed_.clear();
  module_surveys_.clear();
  generation_.fetch_add(1, std::memory_order_release);
}

}  // namespace lookup

const SiteOptions& Site::options() const {
  return state_->options();
}

void Site::clear_cache() const {
  state_->clear_cache();
}

}  // namespace hierax
