#include "fleet/check/inventory/node_audit.h"

#include <algorithm>
#include <unordered_map>

#include "fleet/check/code_rules/code_rules.h"
#include "fleet/check/node_rules/node_rules.h"

namespace hierax::fleet::lint {
namespace {

class NodeAuditor {
 public:
  NodeAuditor(const NodeContext& context, NodeAudit& audit) : context_(context), view_(context.view), audit_(audit) {}

  void run() {
    audit_.survey = view_.survey();
    audit_.levels = context_.levels;
    audit_.is_known = view_.faults().empty() || !context_.sources().empty();
    audit_.may_hide_data = context_.may_hide_data();
    audit_.readers = context_.readers;
    for (const Warning& warning : view_.survey().warnings) note_lack(warning, "");
    note_variables();
    note_evaluation();
    note_options();

    look_up_keys();
    find_link_loops(context_, audit_.drafts);
    find_unseen_levels(context_, audit_.drafts);
    note_uses();
  }

 private:
  void look_up_keys() {
    LookupErrors errors(context_, audit_.drafts);
    audit_.has_faults = errors.has_sweeping_fault();
    readings_.reserve(view_.keys().size());
    const std::string* current = nullptr;
    try {
      for (const std::string& key : view_.keys()) look_up(*(current = &key), errors);
      if (context_.evaluation == nullptr) return;
      find_missing_data(context_, audit_.drafts, audit_.drafts_if_key_is_nowhere);
      find_missing_classes(context_, audit_.drafts);
    } catch (const LimitError& error) {
      audit_.has_faults = true;
      const Position position = context_.first_definition(current != nullptr ? *current : "");
      audit_.drafts.push_back(lookup_error(context_.fleet, error, position, ""));
    }
  }

  void look_up(const std::string& key, LookupErrors& errors) {
    const Merges merges = view_.merges_of(key);
    const bool fails_in_compile = std::ranges::any_of(context_.lookups_of(key), [](const manifests::LookupMade* made) {
      return made->reply.outcome == manifests::HieraReply::Outcome::error;
    });
    for (std::size_t other = 1; fails_in_compile && other < merges.size(); ++other) {
      if (const std::optional<Error> error = view_.find_with(key, merges[other]).error) errors.add(key, *error);
    }
    const Outcome outcome = view_.trace_with(key, merges.front());
    if (outcome.error) return errors.add(key, *outcome.error);
    if (!outcome.value) return;
    note_reading(key, outcome);
    for (const Warning& warning : outcome.warnings) note_lack(warning, key_written_at(warning.position, outcome, key));
    find_dangling_aliases(context_, key, outcome, audit_.drafts);
    find_interpolated_sensitives(context_, outcome, audit_.drafts);
    if (context_.readers != nullptr) find_wrong_types(context_, key, outcome, audit_.drafts);
  }

  void note_reading(const std::string& key, const Outcome& outcome) {
    std::size_t own_sources = 0;
    for (const Source& source : outcome.sources) {
      if (outcome.value->contains_sensitive()) audit_.sensitive_keys.push_back(source.key);
      if (!source.interpolated) {
        ++own_sources;
        continue;
      }
      KeyReading& other = readings_[source.key];
      other.is_interpolated = true;
      const bool reaches_lower_level = source.position != context_.first_definition(source.key);
      other.is_read_otherwise = other.is_read_otherwise || reaches_lower_level;
    }
    KeyReading& reading = readings_[key];
    reading.can_be_judged = !outcome.value->has_mark(Value::secret | Value::encrypted | Value::unknown);
    reading.is_merged = own_sources > 1;
    for (const manifests::LookupMade* made : context_.lookups_of(key)) {
      const bool is_same = made->reply.outcome == manifests::HieraReply::Outcome::found &&
                           (made->key.parts.front() != key || identical(made->reply.value, *outcome.value));
      reading.is_read_otherwise = reading.is_read_otherwise || !is_same;
    }
  }

  void note_uses() {
    for (const DataSource& source : context_.sources()) {
      audit_.uses.emplace_back(source.data.is_hash() ? source.data.as_hash().size() : 0,
                               Use{.is_given = true, .is_needed = true, .is_read = true});
    }
    if (audit_.has_faults) return;
    for (const std::string& key : view_.keys()) {
      const KeyReading& reading = readings_[key];
      const bool is_read = !audit_.reads || reading.is_interpolated || may_be_looked_up(key);
      const std::vector<Use> uses = judge_definitions(context_, key, reading);
      const Use* use = uses.data();
      for (const auto& [source, entry] : context_.occurrences(key)) {
        const auto place = static_cast<std::size_t>(entry - context_.sources()[source].data.as_hash().begin());
        audit_.uses[source][place] = *use++;
        audit_.uses[source][place].is_read = is_read;
      }
    }
  }

  bool may_be_looked_up(const std::string& key) const {
    return !context_.lookups_of(key).empty() || context_.readers->index().is_mentioned(key) ||
           std::ranges::any_of(read_patterns_,
                               [&](const manifests::KeyPattern& pattern) { return pattern.reads(key); });
  }

  void note_lack(const Warning& warning, std::string key) {
    using enum WarningKind;
    const bool is_lack =
        warning.kind == undefined_variable || warning.kind == undefined_path_variable || warning.kind == missing_member;
    if (is_lack && !context_.node.is_stand_in) {
      audit_.lacks.push_back({warning.kind, warning.subject, warning.position, std::move(key)});
    }
  }

  void note_variables() {
    if (context_.node.is_stand_in) return;
    const Node& node = view_.resolver().scope().node();
    for (const auto& [name, value] : node.facts) audit_.facts.push_back(name);
    for (const auto& [name, value] : node.variables) audit_.variables.push_back(name);
  }

  void note_evaluation() {
    const manifests::Evaluation* evaluation = context_.evaluation;
    if (evaluation == nullptr) return;
    for (const Hash* scope : {&evaluation->top_scope, &evaluation->node_scope}) {
      for (const auto& [name, value] : *scope) audit_.variables.push_back(name);
    }
    for (const manifests::ParameterGiven& given : evaluation->parameters_given) {
      if (given.certainty == manifests::Certainty::must) audit_.passed.emplace_back(given.key, given.position);
    }
    if (evaluation->open_code != nullptr || context_.node.is_stand_in) return;
    read_patterns_ = evaluation->unseen_reads;
    audit_.reads = read_patterns_;
    for (const manifests::LookupMade& made : evaluation->lookups) {
      if (made.form != manifests::LookupForm::automatic) audit_.reads->push_back(made.key);
      if (!made.key.is_literal()) read_patterns_.push_back(made.key);
    }
  }

  void note_options() {
    for (const auto& [source, entry] : context_.occurrences("lookup_options")) {
      if (!entry->value.is_hash() || !view_.faults().empty() || audit_.may_hide_data || context_.node.is_stand_in)
        continue;
      for (const auto& [name, options] : entry->value.as_hash()) {
        if (name.is_string() && !name.as_string().starts_with('^') && context_.occurrences(name.as_string()).empty() &&
            !view_.resolver().may_hide(name.as_string())) {
          audit_.options_without_key.push_back(name.as_string());
        }
      }
    }
  }

  const NodeContext& context_;
  const NodeView& view_;
  NodeAudit& audit_;
  std::unordered_map<std::string, KeyReading> readings_;
  /// Those of the node's reads that are not literal.
  std::vector<manifests::KeyPattern> read_patterns_;
};

}  // namespace

NodeAudit audit_node(const Fleet& fleet, const NodeFile& node, AllReaders& readers) {
  try {
    const NodeContext context(fleet, node, readers);
    NodeAudit audit;
    NodeAuditor(context, audit).run();
    return audit;
  } catch (const Error& error) {
    return {.has_faults = true, .drafts = {lookup_error(fleet, error, {node.path}, "")}};
  }
}

}  // namespace hierax::fleet::lint
