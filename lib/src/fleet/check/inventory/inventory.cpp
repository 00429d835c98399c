#include "fleet/check/inventory/inventory.h"

#include <algorithm>
#include <tuple>

#include "fleet/check/inventory/datadirs.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "lookup/key.h"
#include "value/template.h"

namespace hierax::fleet::lint {
namespace {

class InventoryTaker {
 public:
  InventoryTaker(Inventory& inventory, const CheckOptions& options)
      : inventory_(inventory), fleet_(inventory.fleet), options_(options) {}

  void take() {
    inventory_.puppetfile = read_puppetfile(fleet_);
    for (const NodeRule& rule : fleet_.state().settings.node_rules) {
      for (const auto& [name, value] : rule.variables) inventory_.variables.insert(name);
    }
    add_nodes(inventory_.has_real_nodes() ? fleet_.nodes() : stand_in_nodes(fleet_));
    const bool is_selection = options_.partial_fleet || fleet_.state().is_selection;
    inventory_.is_whole_fleet = inventory_.has_real_nodes() && !is_selection && inventory_.unknown_nodes.empty();
    add_module_levels(inventory_);
    inventory_.unread_files = list_unread_files(inventory_);
    if (inventory_.is_whole_fleet) add_stand_ins_for_unread_files();
    add_other_files();
    os::parallel_for(
        inventory_.files.size(), [&](std::size_t index) { read_text(fleet_, inventory_.files[index]); },
        options_.execution.jobs);
    for (const SiteFile& file : inventory_.files) note_keys(file);
  }

 private:
  void add_nodes(const std::vector<NodeFile>& nodes) {
    for_each_node(
        nodes.size(), options_.execution,
        [&](std::size_t index) { return std::pair(index, audit_node(fleet_, nodes[index], inventory_.all_readers)); },
        [&](std::pair<std::size_t, NodeAudit>&& result) { add_node(nodes[result.first], result.second); });
  }

  /// Such as the file of a host that is not built yet.
  void add_stand_ins_for_unread_files() {
    std::map<std::string, NodeFile> by_name;
    for (const UnreadFile& file : inventory_.unread_files) {
      const std::vector<NodeFile> readers =
          file.module.empty() ? stand_ins_for(fleet_, file.path) : std::vector<NodeFile>();
      if (!readers.empty()) by_name.emplace(readers.front().name, readers.front());
    }
    std::vector<NodeFile> nodes;
    nodes.reserve(by_name.size());
    for (auto& [name, node] : by_name) nodes.push_back(std::move(node));
    if (!nodes.empty()) add_nodes(nodes);
  }

  void add_node(const NodeFile& node, NodeAudit& audit) {
    const std::size_t index = inventory_.nodes.size();
    inventory_.nodes.push_back({.name = node.name, .path = node.path, .is_stand_in = node.is_stand_in});
    if (!audit.is_known) inventory_.unknown_nodes.push_back(node.name);
    inventory_.has_faults = inventory_.has_faults || audit.has_faults;
    add_sources(audit, index);
    inventory_.sensitive_keys.insert(audit.sensitive_keys.begin(), audit.sensitive_keys.end());

    // Beside real nodes, a stand-in speaks only of the files that it was made for.
    const bool is_extra = node.is_stand_in && inventory_.has_real_nodes();
    for (Draft& draft : audit.drafts) {
      const auto file = is_extra ? inventory_.file_at.find(draft.position.path) : inventory_.file_at.end();
      if (is_extra && (file == inventory_.file_at.end() || inventory_.files[file->second].has_real_node)) continue;
      draft.nodes = {index};
      inventory_.drafts.add(std::move(draft));
    }
    if (is_extra) return;
    for (Draft& draft : audit.drafts_if_key_is_nowhere) {
      draft.nodes = {index};
      inventory_.drafts_if_key_is_nowhere.add(std::move(draft));
    }
    for (Level& level : audit.levels) add_level(std::move(level), node.is_stand_in);
    inventory_.has_hiding_node = inventory_.has_hiding_node || audit.may_hide_data;
    add_variables(audit, index);
    if (audit.readers != nullptr && std::ranges::count(inventory_.readers, audit.readers) == 0) {
      inventory_.readers.push_back(audit.readers);
    }
    if (!audit.reads) inventory_.reads.reset();
    if (inventory_.reads) inventory_.reads->insert(audit.reads->begin(), audit.reads->end());
  }

  void add_variables(NodeAudit& audit, std::size_t node) {
    inventory_.facts.insert(audit.facts.begin(), audit.facts.end());
    inventory_.variables.insert(audit.variables.begin(), audit.variables.end());
    for (Lack& lack : audit.lacks) {
      std::vector<std::size_t>& nodes = inventory_.lacks[std::move(lack)];
      if (nodes.empty() || nodes.back() != node) nodes.push_back(node);
    }
  }

  void add_level(Level level, bool is_stand_ins) {
    // Another backend may add an extension to the path, or take it for a folder.
    if (Backends::built_in().find(level.function) == nullptr) level.absent_files.clear();
    for (std::string& path : level.absent_files) inventory_.absent_files.insert(std::move(path));
    level.absent_files.clear();
    if (level.mapping) inventory_.variables.insert(level.mapping->second);
    const bool has_unknown_datadir = !level.unknown_variables.empty() && level.datadir_pattern != level.datadir &&
                                     (!is_stand_ins || level.datadir.find("<unknown") != std::string::npos);
    if (level.unseen || has_unknown_datadir || has_made_up_data(fleet_, level)) inventory_.has_unseen_data = true;
    const auto [entry, is_new] =
        level_at_.try_emplace({level.position.path, level.name, level.datadir}, inventory_.levels.size());
    if (is_new) return inventory_.levels.push_back(std::move(level));
    Level& known = inventory_.levels[entry->second];
    if (!known.unseen) known.unseen = std::move(level.unseen);
    if (known.unknown_variables.empty()) known.unknown_variables = std::move(level.unknown_variables);
  }

  void add_sources(const NodeAudit& audit, std::size_t node) {
    const std::vector<DataSource>& sources = audit.survey.sources;
    const std::unordered_set<std::string_view> without_key(audit.options_without_key.begin(),
                                                           audit.options_without_key.end());
    const std::unordered_map<std::string_view, const Position*> passed = passed_by_key(audit);
    for (std::size_t index = 0; index < sources.size(); ++index) {
      const DataSource& source = sources[index];
      if (!source.data.is_hash() && source.module.empty()) inventory_.has_unseen_data = true;
      if (!source.location.starts_with('/')) {
        if (source.data.is_hash()) note_keys({.written = source.data});
        continue;
      }
      SiteFile& file = file_for(source);
      const bool is_first_visit = file.nodes.empty() || file.nodes.back() != node;
      if (is_first_visit) file.nodes.push_back(node);
      file.has_real_node = file.has_real_node || !inventory_.nodes[node].is_stand_in;
      add_uses(file, audit, index, passed);
      const Value* options = file.data.is_hash() ? file.data.as_hash().find("lookup_options") : nullptr;
      if (!is_first_visit || without_key.empty() || options == nullptr || !options->is_hash()) continue;
      for (const auto& [name, entry] : options->as_hash()) {
        if (name.is_string() && without_key.contains(name.as_string())) ++file.nodes_without_key[name.as_string()];
      }
    }
  }

  static std::unordered_map<std::string_view, const Position*> passed_by_key(const NodeAudit& audit) {
    std::unordered_map<std::string_view, const Position*> passed;
    for (const auto& [key, position] : audit.passed) passed.emplace(key, &position);
    return passed;
  }

  static void add_uses(SiteFile& file, const NodeAudit& audit, std::size_t source,
                       const std::unordered_map<std::string_view, const Position*>& passed) {
    // Two backends may read one file differently, and then nothing is known of its definitions.
    const bool is_same_data = audit.uses[source].size() == file.definitions.size();
    for (std::size_t place = 0; place < file.definitions.size(); ++place) {
      Definition& definition = file.definitions[place];
      const Use use = is_same_data ? audit.uses[source][place] : Use{true, true, true};
      const Value& key = file.data.as_hash().begin()[place].key;
      if (!use.is_needed && (definition.other.path.empty() || (use.is_given && !definition.use.is_given))) {
        const DataSource& other = audit.survey.sources[use.other_source];
        const Hash::Entry* entry = other.data.as_hash().find_entry(key);
        definition.other = position_in(other.location, entry != nullptr ? entry->key : Value());
      }
      definition.use = {.is_given = definition.use.is_given || use.is_given,
                        .is_needed = definition.use.is_needed || use.is_needed,
                        .is_read = definition.use.is_read || use.is_read};
      const auto declaration = use.is_read || !key.is_string() ? passed.end() : passed.find(key.as_string());
      if (declaration != passed.end()) definition.passed_at = *declaration->second;
    }
  }

  SiteFile& file_for(const DataSource& source) {
    SiteFile& file = file_for(source.location, source.module);
    const auto& substitutes = fleet_.state().settings.substitutes;
    if (file.nodes.empty()) {
      const auto substitute = substitutes.find(source.function);
      file.function = source.function;
      // A substitute's fixed data is not what the file holds.
      if (substitute != substitutes.end() && !substitute->second.backend) file.is_own = false;
      file.data = source.data;
      file.definitions.resize(source.data.is_hash() ? source.data.as_hash().size() : 0);
    } else if (source.function == "eyaml_lookup_key") {
      file.function = source.function;
    }
    return file;
  }

  SiteFile& file_for(const std::string& location, const std::string& module) {
    auto known = inventory_.file_at.find(location);
    if (known != inventory_.file_at.end()) return inventory_.files[known->second];
    const std::string path = fleet_.state().files->real_path(location);
    const std::size_t index = inventory_.file_at.emplace(path, inventory_.files.size()).first->second;
    inventory_.file_at.emplace(location, index);
    if (index == inventory_.files.size()) {
      inventory_.files.push_back({.path = path, .module = module, .is_own = module.empty() || is_own(module, path)});
    }
    return inventory_.files[index];
  }

  bool is_own(const std::string& module, const std::string& path) {
    const auto [entry, is_new] = own_modules_.try_emplace(module);
    if (is_new) entry->second = !is_in_installed_module(fleet_, inventory_.puppetfile, path);
    return entry->second;
  }

  void add_other_files() {
    for (const UnreadFile& file : inventory_.unread_files) {
      if (has_data_extension(file.path)) file_for(file.path, file.module);
    }
    for (const Level& level : inventory_.levels) {
      if (!level.position.path.empty()) file_for(level.position.path, level.module).is_config = true;
    }
  }

  void note_keys(const SiteFile& file) {
    if (file.is_config) return;
    for (const auto& [key, value] : file.written.as_hash()) {
      if (key.is_string()) inventory_.keys.insert(key.as_string());
    }
    for (const KeyedString& string : file.marked_up) {
      for_each_interpolation(string.text, [&](const Template::Part& part, const Value&) {
        if (part.is_lookup()) inventory_.interpolated_keys.insert(lookup::root_of(part.argument).value_or(""));
      });
    }
  }

  Inventory& inventory_;
  const Fleet& fleet_;
  const CheckOptions& options_;
  /// Indexes into Inventory::levels, by hiera.yaml, name and datadir.
  std::map<std::tuple<std::string, std::string, std::string>, std::size_t> level_at_;
  std::map<std::string, bool> own_modules_;
};

}  // namespace

bool Inventory::is_nowhere(const std::string& key) const {
  const std::string module(manifests::module_of(key));
  return !has_unseen_data && !has_faults && !keys.contains(key) && (module == key || !may_lack_module(module));
}

bool Inventory::may_lack_module(const std::string& module) const {
  if (modules_read.contains(module)) return false;
  const auto is_installed = [&](const Readers* code) { return code->code().has_module(module); };
  return std::ranges::any_of(readers, is_installed) || puppetfile_names(puppetfile, module);
}

const Speller& Inventory::key_speller() const {
  if (!made_key_speller) made_key_speller.emplace(keys);
  return *made_key_speller;
}

bool Inventory::is_named(const std::string& key) const {
  return interpolated_keys.contains(key) ||
         std::ranges::any_of(readers, [&](const Readers* code) { return code->names(key); });
}

void take_inventory(Inventory& inventory, const CheckOptions& options) {
  InventoryTaker(inventory, options).take();
}

}  // namespace hierax::fleet::lint
