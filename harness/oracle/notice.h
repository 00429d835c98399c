// What `record` has to tell about one query, one key of a node, or one file.
#pragma once

#include <optional>
#include <string>

#include "golden/answer.h"

namespace hierax::harness {

/// Its answers show no secret.
struct Notice {
  enum class Kind {
    added,         ///< there was no recording
    changed,       ///< the answer is another one, or the golden was edited
    differs,       ///< another oracle's new answer is not the reference's
    refreshed,     ///< the query or its files changed, and the answer did not
    renamed,       ///< the query took over the recording of one that is gone
    removed,       ///< a recording without a query
    accepted,      ///< Puppet's outcome was written into the scenario
    unclassified,  ///< Puppet's error or warning is of no known kind, so replay cannot judge it
    unexpected,    ///< Puppet's outcome is not what the scenario expects
    failed,        ///< nothing was recorded, as when Puppet crashed or hung
  };

  Kind kind;
  /// `SCENARIO:QUERY`, or only `SCENARIO`. For a notice about a key, QUERY is the name that all nodes share.
  std::string query;
  Position position;
  /// Set for one key of an every_key query. The node is empty if the notice is about all nodes.
  std::optional<std::string> key;
  std::string node;
  std::optional<Answer> before;
  std::optional<Answer> after;
  /// What the kind and the answers do not say.
  std::string detail;

  static Notice about(Kind kind, const Scenario& scenario, const ScenarioQuery& query, std::string detail = "") {
    return {
        .kind = kind, .query = scenario.id(query), .position = scenario.position(query), .detail = std::move(detail)};
  }
  static Notice about_key(Kind kind, const Scenario& scenario, const ScenarioQuery& query, const std::string& key) {
    return {kind, scenario.name + ':' + query.written_name(), scenario.position(query), key, query.node};
  }

  /// As `replay` takes it.
  std::string id() const { return query + (node.empty() ? "" : '/' + node) + (key ? ' ' + *key : ""); }
};

}  // namespace hierax::harness
