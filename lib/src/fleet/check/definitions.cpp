#include "fleet/check/definitions.h"

#include <algorithm>

#include "fleet/answers/node_view.h"
#include "fleet/check/node_audit.h"
#include "fleet/check/rules.h"
#include "fleet/model/state.h"
#include "ruby/inspect.h"
#include "ruby/regex.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"

namespace hierax::fleet {
namespace {

class CensusTaker {
 public:
  explicit CensusTaker(const Fleet& fleet) : fleet_(fleet) {}

  void add(const NodeAudit& audit) {
    const std::size_t node = census_.files_of_node.size();
    census_.files_of_node.emplace_back();
    if (!audit.is_known) census_.unknown_nodes.push_back(audit.node);
    census_.datadirs.insert(audit.survey.datadirs.begin(), audit.survey.datadirs.end());
    census_.sensitive_keys.insert(audit.sensitive_keys.begin(), audit.sensitive_keys.end());
    for (const Finding& finding : audit.findings) add_finding(audit.node, finding);

    const bool lists_all_keys =
        std::ranges::all_of(audit.survey.sources, [](const DataSource& source) { return source.data.is_hash(); });
    for (const DataSource& source : audit.survey.sources) {
      if (source.layer <= DataSource::Layer::environment && !source.entry_position.path.empty()) {
        census_.configs.insert(source.entry_position.path);
      }
      if (!source.location.starts_with('/')) continue;
      const std::size_t index = file_for(source, census_.files_of_node[node].size());
      DataFile& file = census_.files[index];
      if (file.nodes.empty() || file.nodes.back() != node) {
        file.nodes.push_back(node);
        census_.files_of_node[node].push_back(index);
      }
      note_definitions(source, audit, file);
      std::erase_if(file.unused_options,
                    [&](const auto& option) { return !lists_all_keys || applies_to_some_key(option.first, audit); });
    }
  }

  Census take() {
    for (auto& [identity, finding] : findings_) census_.findings.push_back(std::move(finding));
    return std::move(census_);
  }

 private:
  void add_finding(const std::string& node, const Finding& finding) {
    // One variable often stands in many paths. Its finding is at the first.
    const int line = finding.position.line;
    const auto identity =
        std::tuple(finding.rule, finding.position.path, finding.rule == rule::undefined_path_variable ? 0 : line,
                   finding.key, finding.subject);
    Finding& group = findings_.try_emplace(identity, finding).first->second;
    group.position.line = std::min(group.position.line, line);
    if (group.nodes.empty() || group.nodes.back() != node) group.nodes.push_back(node);
  }

  std::size_t file_for(const DataSource& source, std::size_t rank) {
    if (const auto known = census_.file_at.find(source.location); known != census_.file_at.end()) return known->second;
    const std::string path = disk_files()->real_path(source.location);
    const auto [entry, is_new] = census_.file_at.emplace(path, census_.files.size());
    const std::size_t index = entry->second;
    census_.file_at.emplace(source.location, index);
    if (!is_new) return index;
    census_.files.push_back(describe_file(source, path, rank));
    if (source.data.is_hash()) note_calling_keys(source.data.as_hash());
    return index;
  }

  void note_calling_keys(const Hash& data) {
    for (const auto& [key, value] : data) {
      if (!key.is_string() || !value.contains_interpolation()) continue;
      const std::string text = ruby::inspect(value);
      for (const std::string_view call : {"lookup(", "alias(", "hiera("}) {
        for (std::size_t found = text.find(call); found != std::string::npos; found = text.find(call, found + 1)) {
          const std::size_t start = std::min(text.find_first_not_of("\\\"' ", found + call.size()), text.size());
          census_.called_keys.insert(text.substr(start, text.find_first_of("\\\"'.", start) - start));
          census_.calling_keys.insert(key.as_string());
        }
      }
    }
  }

  DataFile describe_file(const DataSource& source, const std::string& path, std::size_t rank) const {
    const auto& substitutes = fleet_.state().settings.substitutes;
    const auto substitute = substitutes.find(source.function);
    DataFile file{
        .path = path,
        .is_in_module = source.layer >= DataSource::Layer::module,
        .function = substitute == substitutes.end() ? source.function : substitute->second.backend.value_or(""),
        .rank = rank};
    file.is_site_data = !file.is_in_module && !file.function.empty();
    const Value* options = source.data.is_hash() ? source.data.as_hash().find("lookup_options") : nullptr;
    if (!file.is_site_data || options == nullptr || !options->is_hash()) return file;
    for (const auto& [name, value] : options->as_hash()) {
      if (name.is_string() && !name.contains_interpolation()) file.unused_options[name.as_string()] = name.line();
    }
    return file;
  }

  static void note_definitions(const DataSource& source, const NodeAudit& audit, DataFile& file) {
    if (!file.is_site_data || !source.data.is_hash()) return;
    for (const auto& [key, value] : source.data.as_hash()) {
      if (!key.is_string() || key.as_string() == "lookup_options") continue;
      const NodeAudit::Key& use = audit.keys.at(key.as_string());
      Definition& definition = file.definitions[key.as_string()];
      definition.line = key.line();
      definition.is_array_or_hash = value.is_array() || value.is_hash();
      if (!use.can_be_judged || use.definitions == 1 || use.needed_files.contains(source.location)) {
        definition.is_held = true;
      }
      if (use.given_by.contains(source.location)) {
        definition.is_given = true;
      } else if (definition.overridden_by.path.empty()) {
        definition.overridden_by = use.winner;
      }
    }
  }

  bool applies_to_some_key(const std::string& name, const NodeAudit& audit) {
    if (!name.starts_with('^')) return audit.keys.contains(name);
    try {
      const ruby::Regex& pattern = patterns_.try_emplace(name, name, fleet_.site().options().limits).first->second;
      return std::ranges::any_of(
          audit.keys, [&](const auto& key) { return key.first != "lookup_options" && pattern.search(key.first); });
    } catch (const Error&) {
      return true;  // a pattern that fails is a lookup-error
    }
  }

  const Fleet& fleet_;
  Census census_;
  std::map<std::tuple<std::string, std::string, int, std::string, std::string>, Finding> findings_;
  std::map<std::string, ruby::Regex> patterns_;
};

}  // namespace

Census take_census(const Fleet& fleet, const Execution& execution) {
  CensusTaker taker(fleet);
  for_each_node(
      fleet.nodes().size(), execution, [&](std::size_t index) { return audit_node(fleet, fleet.nodes()[index]); },
      [&](const NodeAudit& audit) { taker.add(audit); });
  return taker.take();
}

}  // namespace hierax::fleet
