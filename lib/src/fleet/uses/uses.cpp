// Finds the definitions, the readers and the values of some keys.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "fleet/answers/node_view.h"
#include "fleet/answers/secrets.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "hierax/fleet/uses.h"
#include "lookup/key.h"
#include "support/paths.h"
#include "value/template.h"

namespace hierax {
namespace {

using fleet::NodeView;

std::string form_name(manifests::LookupForm form) {
  constexpr std::array names{"parameter", "lookup", "hiera", "hiera_array", "hiera_hash", "hiera_include"};
  return names.at(static_cast<std::size_t>(form));
}

class UseFinder {
 public:
  UseFinder(const Fleet& fleet, const Execution& execution)
      : fleet_(fleet), execution_(execution), stand_ins_(fleet::stand_in_nodes(fleet)) {}

  Uses find(const std::string& subject) {
    // Stand-ins lead to the files that none of the given nodes reads.
    for (const auto* nodes : {&fleet_.nodes(), &std::as_const(stand_ins_)}) read_data(*nodes);
    Uses uses{.has_manifests = !codes_.empty()};
    uses.failures = failures_;
    for (const std::string& key : subject.starts_with('/') ? keys_of_file(subject) : std::set{subject}) {
      KeyUses found{key, definitions_of(key), readers_of(key)};
      const auto is_by_name = [](const KeyUses::Reader& reader) { return !reader.pattern; };
      if (!found.definitions.empty() || std::ranges::any_of(found.readers, is_by_name))
        uses.keys.push_back(std::move(found));
    }
    if (!uses.keys.empty()) group_nodes(uses);
    return uses;
  }

 private:
  void read_data(const std::vector<NodeFile>& nodes) {
    struct Found {
      std::vector<DataSource> sources;
      const manifests::Code* code = nullptr;
      std::vector<Error> faults;
    };
    auto node = nodes.begin();
    fleet::for_each_node(
        nodes.size(), {execution_.jobs},
        [&](std::size_t index) -> Found {
          try {
            const NodeView view(fleet_, nodes[index], {.unknowns = true});
            return {view.survey().sources, view.code(), view.faults()};
          } catch (const FactsError& error) {
            return {.faults = {error}};
          }
        },
        [&](const Found& found) {
          // What cannot be read may define or read the key.
          for (const Error& fault : found.faults) failures_.push_back({node->name, fleet_.state().describe(fault)});
          ++node;
          if (found.code != nullptr) codes_.insert(found.code);
          for (const DataSource& source : found.sources) {
            if (source.listing)
              computed_keys_[source.entry_position].insert(source.listing->keys.begin(), source.listing->keys.end());
            if (source.data.is_hash())
              files_.try_emplace(source.location.empty() ? source.entry_position.path : source.location, source.data);
          }
        });
  }

  std::set<std::string> keys_of_file(const std::string& path) const {
    std::set<std::string> keys;
    if (const auto file = files_.find(path); file != files_.end()) {
      for (const auto& [key, value] : file->second.as_hash()) {
        if (key.is_string() && key.as_string() != lookup::lookup_options_key) keys.insert(key.as_string());
      }
    }
    for (const manifests::Code* code : codes_) {
      for (const manifests::LookupCall& call : code->index().lookups) {
        if (call.position.path == path && call.key.is_literal())
          keys.insert(lookup::root_of(call.key.parts.front()).value_or(""));
      }
      for (const auto& [name, signature] : code->index().classes) {
        if (signature.position.path != path) continue;
        for (const manifests::Parameter& parameter : signature.parameters) keys.insert(name + "::" + parameter.name);
      }
    }
    return keys;
  }

  Position shown(const Position& position) const {
    return {relative_name(fleet_.root(), position.path), position.line, position.column};
  }

  std::vector<Position> definitions_of(const std::string& key) const {
    std::vector<Position> positions;
    for (const auto& [path, data] : files_) {
      if (const Hash::Entry* entry = data.as_hash().find_entry(key))
        positions.push_back(shown({path, entry->key.line(), entry->key.column()}));
    }
    for (const auto& [level, keys] : computed_keys_) {
      if (keys.contains(key)) positions.push_back(shown(level));
    }
    return positions;
  }

  std::vector<KeyUses::Reader> readers_of(const std::string& key) const {
    std::vector<KeyUses::Reader> readers;
    for (const manifests::Code* code : codes_) {
      const manifests::Index& index = code->index();
      if (const manifests::Parameter* parameter = index.parameter(key))
        readers.push_back({shown(parameter->position), "parameter"});
      for (const manifests::LookupCall& call : index.lookups) {
        if (!call.key.reads(key)) continue;
        KeyUses::Reader& reader = readers.emplace_back(KeyUses::Reader{shown(call.position), form_name(call.form)});
        if (!call.merge.is_undef()) reader.merge = call.merge;
        if (!call.key.is_literal()) reader.pattern = call.key.to_string();
      }
      if (const auto mention = index.mentions.find(key); mention != index.mentions.end())
        readers.push_back({shown(mention->second), "mention"});
    }
    for (const auto& [path, data] : files_) {
      for_each_interpolation(data, [&, &file = path](const Template::Part& part, const Value& text) {
        if (!part.is_lookup() || text.has_mark(Value::secret) || lookup::root_of(part.argument) != key) return;
        readers.push_back({shown({file, text.line(), text.column()}), "interpolation"});
      });
    }
    std::ranges::stable_sort(readers, {}, [](const KeyUses::Reader& reader) {
      return std::pair(reader.pattern.has_value(), reader.position);
    });
    return readers;
  }

  struct NodeAnswers {
    std::vector<Answer> answers;
    std::optional<std::string> failure;
  };

  NodeAnswers answers_of(const NodeFile& node, const std::vector<KeyUses>& keys) const {
    try {
      const NodeView view(fleet_, node, {.unknowns = true});
      NodeAnswers found;
      for (const KeyUses& key : keys) {
        const fleet::Outcome outcome = view.find(key.key);
        found.answers.push_back(
            {outcome.value, outcome.error ? std::optional(fleet_.state().describe(*outcome.error)) : std::nullopt});
      }
      return found;
    } catch (const Error& error) {
      return {.failure = fleet_.state().describe(error)};
    }
  }

  // Nodes are grouped by what is shown, so that a group does not tell which of them share a secret.
  static void add_to_group(std::vector<KeyUses::Group>& groups,
                           std::map<std::size_t, std::vector<std::size_t>>& by_code, Answer answer,
                           const std::string& node) {
    std::optional<Value> nothing;
    fleet::Redactor().redact(answer.value, nothing);
    std::vector<std::size_t>& candidates = by_code[answer.value ? answer.value->hash_code() : 0];
    const auto same = std::ranges::find_if(candidates, [&](std::size_t index) {
      const Answer& other = groups[index].answer;
      return answer.value && other.value ? identical(*answer.value, *other.value)
                                         : !answer.value && !other.value && answer.error == other.error;
    });
    if (same != candidates.end()) return groups[*same].nodes.push_back(node);
    candidates.push_back(groups.size());
    groups.push_back({std::move(answer), {node}});
  }

  void group_nodes(Uses& uses) const {
    const std::vector<NodeFile>& nodes = fleet_.nodes().empty() ? stand_ins_ : fleet_.nodes();
    std::vector<std::map<std::size_t, std::vector<std::size_t>>> by_code(uses.keys.size());
    const std::vector<KeyUses> keys = uses.keys;
    auto node = nodes.begin();
    fleet::for_each_node(
        nodes.size(), execution_, [&](std::size_t index) { return answers_of(nodes[index], keys); },
        [&](NodeAnswers found) {
          const bool is_listed = found.failure && std::ranges::count(failures_, node->name, &NodeFailure::node) != 0;
          if (found.failure && !is_listed) uses.failures.push_back({node->name, *found.failure});
          for (std::size_t index = 0; index < found.answers.size(); ++index) {
            add_to_group(uses.keys[index].groups, by_code[index], std::move(found.answers[index]), node->name);
          }
          ++node;
        });
    for (KeyUses& key : uses.keys) {
      std::ranges::stable_sort(key.groups, std::greater(),
                               [](const KeyUses::Group& group) { return group.nodes.size(); });
    }
  }

  const Fleet& fleet_;
  const Execution& execution_;
  std::vector<NodeFile> stand_ins_;
  /// The data of each file that some node or stand-in reads.
  std::map<std::string, Value> files_;
  /// The keys of each level whose function computes them, by its place in hiera.yaml.
  std::map<Position, std::set<std::string>> computed_keys_;
  std::set<const manifests::Code*> codes_;
  std::vector<NodeFailure> failures_;
};

}  // namespace

Uses find_uses(const Fleet& fleet, const std::string& subject, const Execution& execution) {
  return UseFinder(fleet, execution).find(subject);
}

}  // namespace hierax
