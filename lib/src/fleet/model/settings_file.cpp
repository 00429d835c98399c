#include "fleet/check/rules.h"
#include "fleet/model/document.h"
#include "fleet/model/pattern.h"
#include "hierax/fleet_settings.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

using fleet::Field;

constexpr std::size_t settings_format = 1;

std::string pattern_in(const Field& field) {
  field.checked([&] { return fleet::Pattern(field.text()); });
  return field.text();
}

Severity severity_in(const Field& field) {
  if (field.value() == Value(false)) return Severity::off;  // what YAML makes of a bare `off`
  return field.checked([&] { return parse_severity(field.text()); });
}

class SettingsReader {
 public:
  SettingsReader(const std::string& path, const Files& files)
      : file_(Field::of_file(path, "settings file", settings_format, files)),
        folder_((files ? files : disk_files())->real_path(folder_of(path))) {}

  FleetSettings read() {
    file_.allow_only({"format",          "hiera_config", "environment",    "environment_folder",
                      "environmentpath", "modulepath",   "basemodulepath", "codedir",
                      "runtime",         "strict",       "nodes",          "classifier",
                      "variables",       "trusted",      "node_rules",     "remaps",
                      "overlay",         "overlays",     "backends",       "eyaml",
                      "merges",          "check"});
    read_site();
    read_nodes();
    read_merges();
    read_stand_ins();
    if (const auto check = file_.member("check")) read_check(*check);
    return std::move(settings_);
  }

 private:
  std::string absolute(const std::string& path) const {
    return path.starts_with('$') ? path : path_from(folder_, path);
  }

  std::optional<std::string> path_in(const Field& parent, std::string_view name) const {
    const auto field = parent.member(name);
    return field ? std::optional(absolute(field->text())) : std::nullopt;
  }

  std::optional<std::vector<std::string>> folders(std::string_view name) const {
    const auto field = file_.member(name);
    if (!field) return std::nullopt;
    std::vector<std::string> paths;
    for (const std::string& list : field->texts()) {
      for (const std::string& path : split(list, ':')) paths.push_back(absolute(path));
    }
    return paths;
  }

  std::vector<Field> members_of(std::string_view name) const {
    const auto field = file_.member(name);
    return field ? field->members() : std::vector<Field>();
  }

  void read_site() {
    settings_.hiera_config = path_in(file_, "hiera_config");
    settings_.environment_folder = path_in(file_, "environment_folder");
    settings_.codedir = path_in(file_, "codedir");
    settings_.environmentpath = folders("environmentpath");
    settings_.modulepath = folders("modulepath");
    settings_.basemodulepath = folders("basemodulepath");
    if (const auto environment = file_.member("environment")) settings_.environment = environment->text();
    if (const auto runtime = file_.member("runtime")) {
      settings_.runtime = runtime->checked([&] { return parse_runtime(runtime->text()); });
    }
    if (const auto strict = file_.member("strict")) {
      settings_.strict =
          strict->value() == Value(false) ? Strict::off : strict->checked([&] { return parse_strict(strict->text()); });
    }
  }

  static NodeRule rule_in(const Field& parent) {
    NodeRule rule;
    if (const auto variables = parent.member("variables")) rule.variables = variables->hash();
    if (const auto trusted = parent.member("trusted")) rule.trusted = trusted->hash();
    return rule;
  }

  void read_nodes() {
    settings_.nodes = path_in(file_, "nodes");
    settings_.classifier = path_in(file_, "classifier");
    if (file_.member("variables") || file_.member("trusted")) settings_.node_rules.push_back(rule_in(file_));
    const auto rules = file_.member("node_rules");
    for (const Field& entry : rules ? rules->elements() : std::vector<Field>()) {
      entry.allow_only({"match", "variables", "trusted", "environment"});
      NodeRule rule = rule_in(entry);
      rule.match = pattern_in(entry.required("match"));
      if (const auto environment = entry.member("environment")) rule.environment = environment->text();
      settings_.node_rules.push_back(std::move(rule));
    }
  }

  void read_merges() {
    for (const Field& entry : members_of("merges")) {
      entry.checked([&] { return fleet::Pattern(entry.name()); });
      settings_.merges.push_back({entry.name(), entry.checked([&] { return Merge::parse(entry.value()); })});
    }
  }

  Substitute substitute_in(const Field& field) const {
    if (!field.value().is_hash()) return field.text() == "skip" ? Substitute{} : Substitute{.backend = field.text()};
    field.allow_only({"file"});
    return {.file = absolute(field.required("file").text())};
  }

  void read_stand_ins() {
    for (const Field& remap : members_of("remaps")) {
      settings_.remaps.push_back({absolute(remap.name()), absolute(remap.text())});
    }
    for (const Field& overlay : members_of("overlays")) {
      settings_.overlays.push_back({absolute(overlay.name()), absolute(overlay.text())});
    }
    if (const auto overlay = path_in(file_, "overlay")) settings_.overlays.push_back({folder_, *overlay});
    for (const Field& backend : members_of("backends")) settings_.substitutes[backend.name()] = substitute_in(backend);
    if (const auto eyaml = file_.member("eyaml")) {
      settings_.eyaml = eyaml->checked([&] { return parse_eyaml_mode(eyaml->text()); });
    }
  }

  static IgnoredFindings ignored_in(const Field& entry) {
    entry.allow_only({"rule", "file", "key"});
    if (entry.hash().empty()) entry.refuse("an entry of ignore needs a rule, a file or a key");
    IgnoredFindings ignored;
    if (const auto rule = entry.member("rule")) {
      ignored.rule = pattern_in(*rule);
      rule->checked([&] { fleet::require_some_rule(ignored.rule); });
    }
    if (const auto file = entry.member("file")) ignored.file = pattern_in(*file);
    if (const auto key = entry.member("key")) ignored.key = pattern_in(*key);
    return ignored;
  }

  void read_check(const Field& check) {
    check.allow_only({"rules", "ignore", "baseline", "fail_on"});
    settings_.check.baseline = path_in(check, "baseline");
    if (const auto fail_on = check.member("fail_on")) settings_.check.fail_on = severity_in(*fail_on);
    if (const auto rules = check.member("rules")) {
      for (const Field& rule : rules->members()) {
        rule.checked([&] { return fleet::rule_named(rule.name()); });
        settings_.check.severities[rule.name()] = severity_in(rule);
      }
    }
    if (const auto ignore = check.member("ignore")) {
      for (const Field& entry : ignore->elements()) settings_.check.ignore.push_back(ignored_in(entry));
    }
  }

  Field file_;
  std::string folder_;
  FleetSettings settings_;
};

}  // namespace

FleetSettings FleetSettings::load(const std::string& path, const Files& files) {
  return SettingsReader(path, files).read();
}

}  // namespace hierax
