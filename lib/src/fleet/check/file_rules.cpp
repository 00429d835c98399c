#include "fleet/check/file_rules.h"

#include <algorithm>
#include <filesystem>

#include "fleet/check/rules.h"
#include "fleet/model/state.h"
#include "ruby/inspect.h"
#include "support/file_system/file_system.h"
#include "support/os/file.h"
#include "support/os/parallel.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

bool is_yaml_name(const std::string& path) {
  return path.ends_with(".yaml") || path.ends_with(".yml") || path.ends_with(".eyaml");
}

/// What a datadir may hold that is not Hiera data: it is often the repository's root, or beside the facts.
std::set<std::string> paths_that_are_not_data(const Fleet& fleet, const Census& census) {
  const FleetSettings& settings = fleet.state().settings;
  std::set<std::string> written = census.configs;
  for (const NodeFile& node : fleet.nodes()) written.insert(node.path);
  for (const auto& [name, substitute] : settings.substitutes) written.insert(substitute.file.value_or(""));
  written.insert({settings.classifier.value_or(""), settings.check.baseline.value_or("")});
  for (const char* name : {"environment.conf", "metadata.json", "modules", "site-modules", "spec", "vendor"}) {
    if (disk_files()->exists(fmt::format("{}/Puppetfile", fleet.root()))) written.insert(name);
  }
  std::set<std::string> paths;
  for (const std::string& path : written) {
    if (!path.empty()) paths.insert(disk_files()->real_path(path_from(fleet.root(), path)));
  }
  return paths;
}

bool is_under_overlay_file(const std::string& path, const std::vector<PathRemap>& overlays) {
  return std::ranges::any_of(overlays, [&](const PathRemap& overlay) {
    return path_below(path, overlay.from) &&
           disk_files()->exists(path_from(overlay.to, relative_name(overlay.from, path)));
  });
}

/// r10k installs other people's modules there, and their faults are not this repository's to fix.
bool is_installed_module(const Fleet& fleet, const DataFile& file) {
  if (!file.is_in_module) return false;
  const auto name = path_below(file.path, fleet.root());
  return !name || (name->starts_with("/modules/") && disk_files()->exists(fmt::format("{}/Puppetfile", fleet.root())));
}

FileScan scan_path(const std::string& path, bool is_yaml, const Limits& limits) {
  try {
    const std::string bytes = os::read_file(path, limits);
    if (is_yaml || path.ends_with(".json")) return scan_file(bytes, path, limits);
    return {.has_byte_order_mark = bytes.starts_with(byte_order_mark),
            .are_all_keys_entangled = bytes.find("${") != std::string::npos};
  } catch (const Error&) {
    return {};  // a lookup-error, if any node reads it
  }
}

std::string meaning_of(const formats::PlainScalar& meaning, bool is_secret) {
  using Kind = formats::PlainScalar::Kind;
  if (meaning.kind == Kind::date || meaning.kind == Kind::time)
    return "a date or time, and Puppet then refuses the file";
  if (meaning.kind == Kind::bad_number) return "a malformed number, and Puppet then refuses the file";
  if (meaning.kind == Kind::symbol) return "a Ruby symbol";
  return fmt::format("the {}{}", meaning.value.type_name(),
                     is_secret ? "" : fmt::format(" {}", ruby::to_s(meaning.value)));
}

class TextJudge {
 public:
  TextJudge(const Census& census, const std::vector<FileScan>& scans) : sensitive_keys_(census.sensitive_keys) {
    for (const FileScan& scan : scans) {
      for (const std::string& name : scan.sensitive_names) add_sensitive_name(name);
    }
  }

  void judge(const std::string& path, const FileScan& scan, bool is_data, std::vector<Finding>& findings) const {
    if (scan.has_byte_order_mark) {
      findings.push_back(
          {.rule = rule::byte_order_mark,
           .position = {path, 1},
           .message = "the file starts with a byte-order mark, so Puppet drops keys from it or fails on it"});
    }
    for (const DuplicateKey& duplicate : scan.duplicates) {
      findings.push_back({.rule = rule::duplicate_key,
                          .position = {path, duplicate.line},
                          .key = duplicate.top_key,
                          .subject = duplicate.name,
                          .message = fmt::format("'{}' is also set on line {}, and that value is lost", duplicate.name,
                                                 duplicate.earlier_line)});
    }
    if (!is_data) return;
    for (const SurprisingScalar& scalar : scan.surprises) {
      const bool is_secret = is_sensitive(scalar.top_key);
      findings.push_back({.rule = rule::surprising_scalar,
                          .position = {path, scalar.line},
                          .key = scalar.top_key,
                          .subject = is_secret ? "" : fmt::format("{}={}", scalar.path, scalar.text),
                          .message = fmt::format("the unquoted {} is read as {}", is_secret ? "value" : scalar.text,
                                                 meaning_of(scalar.meaning, is_secret))});
    }
  }

 private:
  void add_sensitive_name(const std::string& name) {
    try {
      if (name.starts_with('^')) sensitive_patterns_.emplace_back(fmt::format("/{}/", name));
    } catch (const ArgumentError&) {
      sensitive_patterns_.emplace_back("*");  // there is no telling which keys were meant
    }
    sensitive_keys_.insert(name);
  }

  bool is_sensitive(const std::string& key) const {
    return sensitive_keys_.contains(key) ||
           std::ranges::any_of(sensitive_patterns_, [&](const Pattern& pattern) { return pattern.matches(key); });
  }

  std::set<std::string> sensitive_keys_;
  std::vector<Pattern> sensitive_patterns_;
};

}  // namespace

std::vector<std::string> find_unreached_files(const Fleet& fleet, const Census& census) {
  namespace fs = std::filesystem;
  std::set<std::string> extensions = {".yaml", ".yml", ".eyaml", ".json", ".conf", ".hocon"};
  for (const DataFile& file : census.files) extensions.insert(extension_of(file.path));
  extensions.erase("");
  const std::set<std::string> not_data = paths_that_are_not_data(fleet, census);

  std::set<std::string> unreached;
  for (const std::string& datadir : census.datadirs) {
    std::error_code failure;
    fs::recursive_directory_iterator entry(disk_files()->real_path(datadir),
                                           fs::directory_options::skip_permission_denied, failure);
    for (; !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
      const std::string path = entry->path();
      if (entry->path().filename().string().starts_with('.') || not_data.contains(path)) {
        entry.disable_recursion_pending();
      } else if (extensions.contains(extension_of(path)) && !disk_files()->is_folder(path) &&
                 !census.file_at.contains(path) && !census.file_at.contains(disk_files()->real_path(path)) &&
                 !is_under_overlay_file(path, fleet.site().options().overlays)) {
        unreached.insert(path);
      }
    }
  }
  return {unreached.begin(), unreached.end()};
}

std::vector<Finding> judge_file_texts(const Fleet& fleet, Census& census, const std::vector<std::string>& other_files,
                                      const Execution& execution) {
  struct Text {
    std::string path;
    bool is_yaml = true;
    bool is_data = true;
    bool is_judged = true;
  };
  std::vector<Text> texts;
  for (const DataFile& file : census.files) {
    const bool is_yaml = file.function == "yaml_data" || file.function == "eyaml_lookup_key";
    texts.push_back({file.path, is_yaml, true, !is_installed_module(fleet, file)});
  }
  std::set<std::string> other_targets;
  for (const std::string& path : other_files) other_targets.insert(disk_files()->real_path(path));
  for (const std::string& path : other_targets) texts.push_back({path, is_yaml_name(path)});
  for (const std::string& path : census.configs) texts.push_back({path, true, false});

  std::vector<FileScan> scans(texts.size());
  const Limits& limits = fleet.site().options().limits;
  os::parallel_for(
      texts.size(),
      [&](std::size_t index) { scans[index] = scan_path(texts[index].path, texts[index].is_yaml, limits); },
      execution.jobs);

  const TextJudge judge(census, scans);
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (texts[index].is_judged) judge.judge(texts[index].path, scans[index], texts[index].is_data, findings);
    if (index < census.files.size()) census.files[index].scan = std::move(scans[index]);
  }
  return findings;
}

}  // namespace hierax::fleet
