// One node of a fleet, open for questions.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fleet/compile/codebase.h"
#include "fleet/compile/compile.h"
#include "fleet/model/nodes/classifier.h"
#include "hierax/fleet.h"
#include "manifests/evaluation.h"
#include "ruby/regex.h"
#include "support/os/parallel.h"

namespace hierax::fleet {

/// How one lookup ended. With neither a value nor an error, it missed.
struct Outcome : Traced {
  std::optional<Error> error;
};

/// Looks up exactly `key`, whatever dots it holds. Only `trace_key` fills in sources and warnings.
Outcome find_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});
Outcome trace_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});

/// The node as its manifests leave it: with the variables of site.pp, and with the merges of the calls. The manifests
/// are evaluated when that is first needed. For one thread. Its lookups share one budget for regular expressions, and
/// `Limits::node_answers_size`.
class NodeView {
 public:
  /// Throws FactsError. A fault in the site is not thrown but listed in `faults`.
  /// For a fleet that is set up as another is, `codebase` replaces its own, and `same_node` is the other's view of the
  /// same facts.
  NodeView(const Fleet& fleet, const NodeFile& node, ResolverOptions options = {}, const Codebase* codebase = nullptr,
           const NodeView* same_node = nullptr);
  NodeView(const NodeView&) = delete;
  NodeView& operator=(const NodeView&) = delete;

  /// It has the variables, but applies no merge of its own. Its options refer to this view.
  const Resolver& resolver() const { return resolver_; }
  const ResolverOptions& options() const { return options_; }
  const Survey& survey() const { return survey_; }
  /// Sorted.
  const std::vector<std::string>& keys() const;
  /// The configs and data files that could not be read, so that `keys` may lack some.
  const std::vector<Error>& faults() const { return faults_; }

  /// Both are null for a site without manifests.
  const manifests::Code* code() const { return code_ != nullptr ? &code_->code() : nullptr; }
  const manifests::Evaluation* evaluation() const;
  /// Whether the node's code may read the key. For a stand-in without a name, whether any code may.
  bool may_read(const std::string& key) const;
  /// Those of the keys for which `may_read` holds. It evaluates only until it has seen them all.
  std::set<std::string> keys_read_among(const std::set<std::string>& keys) const;
  /// The settings' merge if they have one. Otherwise those of this node's own lookups, in order, and then those of any
  /// other call in the manifests. There is at least one.
  Merges merges_of(const std::string& key) const;
  std::optional<Merge> first_merge_of(const std::string& key) const;
  /// The keys to which this node's lookups may give a merge that depends on the data.
  std::set<std::string> keys_merged_by_compile() const;

  /// A value still holds its secrets, with their marks. Only a trace has sources and warnings. Each throws LimitError
  /// once the node's answers are too large together.
  Outcome find_with(const std::string& key, const std::optional<Merge>& merge) const {
    return sweeping_error_ ? Outcome{{}, sweeping_error_} : counted(find_key(resolver_, key, merge));
  }
  Outcome trace_with(const std::string& key, const std::optional<Merge>& merge) const {
    return sweeping_error_ ? Outcome{{}, sweeping_error_} : counted(trace_key(resolver_, key, merge));
  }
  /// With the first of the key's merges.
  Outcome find(const std::string& key) const { return find_with(key, first_merge_of(key)); }
  Outcome trace(const std::string& key) const { return trace_with(key, first_merge_of(key)); }
  /// Counts an answer that was not looked up here towards that limit.
  void count_answer(std::uint64_t size) const;

 private:
  ResolverOptions with_manifests(ResolverOptions options) const;
  std::optional<Value> variable_of_manifests(std::string_view name) const;
  manifests::Evaluation evaluate(Extent extent) const;
  bool any_code_may_read(const std::string& key) const;
  bool has_own_code() const;
  const std::map<std::string, Merges>& own_merges() const;
  Outcome counted(Outcome outcome) const;

  const Fleet& fleet_;
  ruby::SearchBudget regex_budget_;
  ClassifiedNode classified_;
  Scope scope_;
  const EnvironmentCode* code_;
  ResolverOptions options_;
  Resolver resolver_;
  Survey survey_;
  std::vector<Error> faults_;
  /// What fails the search for `lookup_options`, and so every lookup. An exception for each key would be slow.
  std::optional<Error> sweeping_error_;
  mutable std::optional<std::vector<std::string>> keys_;
  mutable std::optional<manifests::Evaluation> evaluation_;
  mutable std::optional<manifests::Evaluation> variables_;
  mutable std::optional<std::map<std::string, Merges>> own_merges_;
  mutable std::uint64_t answers_size_ = 0;
};

/// Runs `produce(index)` for each node on all threads, and `consume(result)` on this one, in order.
template <class Produce, class Consume>
void for_each_node(std::size_t count, const Execution& execution, const Produce& produce, const Consume& consume) {
  os::parallel_in_order(
      count, produce,
      [&](std::size_t index, auto&& result) {
        consume(std::forward<decltype(result)>(result));
        if (execution.on_progress) execution.on_progress(index + 1, count);
      },
      execution.jobs);
}

}  // namespace hierax::fleet
