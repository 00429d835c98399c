#include "fleet/check/node_audit.h"

#include <algorithm>
#include <map>

#include "fleet/answers/contributors.h"
#include "fleet/answers/node_view.h"
#include "fleet/check/rules.h"
#include "fleet/model/state.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

Finding error_finding(const Fleet& fleet, const Error& error, const Position& fallback, const std::string& key) {
  const std::string cause = fleet.state().explain(error);
  return {.rule = rule::lookup_error,
          .position = error.path().empty() ? fallback : error.position(),
          .key = key,
          .subject = cause,
          .message = key.empty() ? cause : fmt::format("the lookup of '{}' fails: {}", key, cause)};
}

class Auditor {
 public:
  Auditor(const Fleet& fleet, const NodeFile& node, NodeAudit& audit)
      : fleet_(fleet), view_(fleet, node), audit_(audit), facts_file_{node.path} {}

  void run() {
    audit_.survey = view_.survey();
    audit_.is_known = view_.faults().empty() || !audit_.survey.sources.empty();
    for (const Error& fault : view_.faults()) note_sweeping_error(fault, facts_file_, "");
    for (const Warning& warning : audit_.survey.warnings) {
      if (warning.kind != WarningKind::undefined_path_variable) continue;
      audit_.findings.push_back(
          {.rule = rule::undefined_path_variable,
           .position = warning.position,
           .key = warning.subject,
           .message =
               fmt::format("'{}' is undefined, so the paths that use it drop out or lead elsewhere", warning.subject)});
    }
    count_definitions();
    look_up_keys(view_.faults().empty() && options_resolve());
  }

 private:
  void count_definitions() {
    for (const DataSource& source : audit_.survey.sources) {
      if (!source.data.is_hash()) continue;
      for (const auto& [key, value] : source.data.as_hash()) {
        if (key.is_string()) ++audit_.keys[key.as_string()].definitions;
      }
    }
  }

  /// Faulty lookup_options fail every key, and deserve one finding.
  bool options_resolve() {
    try {
      view_.resolver().lookup_options();
      return true;
    } catch (const Error& error) {
      note_sweeping_error(error, first_definition("lookup_options"), "lookup_options");
      return false;
    }
  }

  void look_up_keys(bool is_sound) {
    for (const std::string& key : view_.keys()) {
      const Outcome real = view_.trace(key);
      Outcome outcome = real;
      if (outcome.value) outcome.value = redacted(*outcome.value);
      if (outcome.error) {
        note_error(key, *outcome.error);
        continue;
      }
      for (const Source& source : outcome.sources) {
        NodeAudit::Key& given = audit_.keys[source.key];
        if (given.given_by.empty()) given.winner = source.position;
        given.given_by.insert(source.position.path);
        if (outcome.value && outcome.value->contains_sensitive()) audit_.sensitive_keys.push_back(source.key);
      }
      NodeAudit::Key& entry = audit_.keys[key];
      entry.can_be_judged = is_sound && outcome.value && identical(*outcome.value, *real.value);
      // Each trial of a definition repeats the merge, so without this the time would be quadratic in its files.
      constexpr std::size_t few_sources = 8;
      if (entry.can_be_judged && outcome.sources.size() > few_sources) {
        entry.needed_files = sole_contributors(*outcome.value, outcome.sources);
      }
      for (const Warning& warning : outcome.warnings) {
        if (warning.kind == WarningKind::dangling_lookup) note_dangling(key, warning);
      }
    }
  }

  /// For a fault that fails many keys, which then get no findings of their own.
  void note_sweeping_error(const Error& error, const Position& fallback, const std::string& key) {
    audit_.findings.push_back(error_finding(fleet_, error, fallback, key));
    sweeping_errors_.insert(audit_.findings.back().position);
  }

  void note_error(const std::string& key, const Error& error) {
    const bool is_reported =
        error.path().empty() ? !sweeping_errors_.empty() : sweeping_errors_.contains(error.position());
    if (!is_reported) audit_.findings.push_back(error_finding(fleet_, error, first_definition(key), key));
  }

  void note_dangling(const std::string& key, const Warning& warning) {
    const Position position = warning.position.path.empty() ? first_definition(key) : warning.position;
    audit_.findings.push_back(
        {.rule = rule::dangling_alias,
         .position = position,
         .key = key_written_at(position).value_or(key),
         .subject = warning.subject,
         .message = fmt::format("'{}' has no value, so Puppet inserts \"\" for it", warning.subject)});
  }

  Position first_definition(const std::string& key) const {
    for (const DataSource& source : audit_.survey.sources) {
      const Hash::Entry* entry = source.data.is_hash() ? source.data.as_hash().find_entry(key) : nullptr;
      if (entry != nullptr) return {source.location, entry->key.line()};
    }
    return facts_file_;
  }

  /// The key whose value holds a line, which is not the key asked for when interpolation led there.
  std::optional<std::string> key_written_at(const Position& position) {
    const auto [file, is_new] = interpolating_keys_.try_emplace(position.path);
    std::map<int, std::string>& keys_by_line = file->second;
    if (is_new) keys_by_line = interpolating_keys_in(position.path);
    const auto after = keys_by_line.upper_bound(position.line);
    return after != keys_by_line.begin() ? std::optional(std::prev(after)->second) : std::nullopt;
  }

  std::map<int, std::string> interpolating_keys_in(const std::string& path) const {
    std::map<int, std::string> keys_by_line;
    const auto source = std::ranges::find(audit_.survey.sources, path, &DataSource::location);
    if (source == audit_.survey.sources.end() || !source->data.is_hash()) return keys_by_line;
    for (const auto& [key, value] : source->data.as_hash()) {
      if (key.is_string() && value.contains_interpolation()) keys_by_line.try_emplace(key.line(), key.as_string());
    }
    return keys_by_line;
  }

  const Fleet& fleet_;
  NodeView view_;
  NodeAudit& audit_;
  Position facts_file_;
  std::set<Position> sweeping_errors_;
  /// By file, then by line.
  std::map<std::string, std::map<int, std::string>> interpolating_keys_;
};

}  // namespace

NodeAudit audit_node(const Fleet& fleet, const NodeFile& node) {
  NodeAudit audit{.node = node.name};
  try {
    Auditor(fleet, node, audit).run();
  } catch (const FactsError& error) {
    audit.findings.push_back(error_finding(fleet, error, {node.path}, ""));
  }
  return audit;
}

}  // namespace hierax::fleet
