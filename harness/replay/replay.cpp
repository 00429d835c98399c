#include "replay/replay.h"

#include <algorithm>
#include <deque>
#include <map>

#include "exchange/program.h"
#include "golden/variant.h"
#include "hierax/resolver.h"
#include "replay/judge.h"
#include "replay/subjects.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

class Replay {
 public:
  Replay(const Suite& suite, const Selection& selection, const ReplayOptions& options)
      : suite_(suite),
        selection_(selection),
        options_(options),
        scenarios_(suite.load(selection)),
        goldens_(scenarios_.size()),
        references_(scenarios_.size()) {}

  std::vector<Result> run() {
    os::parallel_for(scenarios_.size(), [&](std::size_t index) {
      goldens_[index] = read_answers(suite_, scenarios_[index].name);
      if (options_.follows_reference) references_[index] = read_answers(suite_.reference(), scenarios_[index].name);
    });
    for (std::size_t index = 0; index < scenarios_.size(); ++index) plan(scenarios_[index], goldens_[index]);
    ask();
    std::vector<Result> results;
    for (Slot& slot : slots_) std::ranges::move(slot.results, std::back_inserter(results));
    if (options_.subject) apply_known(results);
    if (judges_whole_suite()) add_suite_failures(results);
    return results;
  }

 private:
  /// One query's place in the order of results.
  struct Slot {
    std::vector<Result> results;
    const Recording* recording = nullptr;
    /// The recording's answer, or that of `key` where a program is asked one key at a time.
    const Answer* recorded = nullptr;
    std::optional<std::string> key;
    /// The query as the scenario has it.
    const ScenarioQuery* query = nullptr;
  };

  bool judges_whole_suite() const { return options_.shard.index == 1 && !options_.only_deviations; }

  bool applies_pins() const { return !options_.subject || options_.subject->has_our_deviations; }

  void plan(const Scenario& scenario, const Golden& golden) {
    std::set<std::string_view> names;
    for (const ScenarioQuery& query : scenario.queries) {
      names.insert(query.name);
      if (!selection_.holds(scenario, query)) continue;
      const bool is_own_check = !query.deviation.empty() && (suite_.is_reference() || query.is_for_one_oracle);
      if (options_.only_deviations && !is_own_check) continue;
      if (!options_.shard.holds(position_++)) {
        other_shards_.insert(scenario.id(query));
      } else if (std::optional<Result> settled = settle_unasked(scenario, query, golden)) {
        slots_.push_back({{std::move(*settled)}});
      } else {
        plan_query(scenario, query, golden.at(query.name));
      }
    }
    for (const auto& [name, recording] : golden) {
      if (names.contains(name) || !judges_whole_suite() || !selection_.holds(scenario.name, name)) continue;
      slots_.push_back({{orphan(scenario.name, name)}});
    }
  }

  Result orphan(const std::string& scenario, const std::string& query) const {
    return {.verdict = Verdict::orphan_golden,
            .scenario = scenario,
            .query = query,
            .position = {suite_.golden_path(scenario)},
            .detail = fmt::format("No {} asks for this recording.", query.empty() ? "scenario" : "query"),
            .command = suite_.command("record", scenario)};
  }

  static Result result_for(const Scenario& scenario, const ScenarioQuery& query, Verdict verdict, std::string detail) {
    return {.verdict = verdict,
            .scenario = scenario.name,
            .query = query.name,
            .position = scenario.position(query),
            .deviation = query.deviation,
            .detail = std::move(detail),
            .node = query.node};
  }

  // A site whose data Puppet did not find would agree with any resolver that does not find it either.
  static bool is_site_without_keys(const Scenario& scenario, const ScenarioQuery& query, const Golden& golden) {
    const auto has_keys = [&](const ScenarioQuery& node) {
      const auto recording = golden.find(node.name);
      return recording != golden.end() && !recording->second.answer.keys.empty() &&
             node.written_name() == query.written_name();
    };
    return query.form == Form::every_key && query.expect == Outcome::found &&
           std::ranges::none_of(scenario.queries, has_keys);
  }

  std::optional<Result> settle_unasked(const Scenario& scenario, const ScenarioQuery& query,
                                       const Golden& golden) const {
    if (!query.no_answer.empty()) return result_for(scenario, query, Verdict::not_judged, query.no_answer);
    const auto recording = golden.find(query.name);
    if (recording == golden.end() || !recording->second.is_fresh(scenario, query)) {
      Result result = recording == golden.end()
                          ? result_for(scenario, query, Verdict::missing_golden, "Puppet has not been asked this.")
                          : result_for(scenario, query, Verdict::stale_golden, recording->second.why_stale(scenario));
      result.command = suite_.command("record", scenario.name);
      return result;
    }
    if (query.has_expect && recording->second.answer.outcome != query.expect) {
      Result result = result_for(scenario, query, Verdict::unexpected_outcome,
                                 fmt::format("The query has 'expect: {}'.", to_string(query.expect)));
      result.puppet = recording->second.answer;
      return result;
    }
    if (is_site_without_keys(scenario, query, golden)) {
      return result_for(scenario, query, Verdict::unexpected_outcome,
                        "Puppet found no key for any node. Check the datadirs in hiera.yaml, and 'only'.");
    }
    if (!query.deviation.empty() && !options_.slugs.contains(query.deviation)) {
      return result_for(scenario, query, Verdict::unknown_deviation,
                        fmt::format("deviations.yaml has no '{}'.", query.deviation));
    }
    const bool needs_library = query.form == Form::call || query.form == Form::compile || !query.edits.empty();
    const bool is_fair = query.puppet_arguments.empty() || applies_pins();
    if (!options_.subject || (is_fair && !needs_library)) return std::nullopt;
    return result_for(scenario, query, Verdict::skipped, "What Puppet was asked is more than this command line.");
  }

  void plan_query(const Scenario& scenario, const ScenarioQuery& query, const Recording& recording) {
    const auto add = [&](const ScenarioQuery& asked, const Answer& answer, std::optional<std::string> key) {
      slot_of_[&asked] = slots_.size();
      slots_.push_back({.recording = &recording, .recorded = &answer, .key = std::move(key), .query = &query});
      items_.push_back({&scenario, &asked, recording.secret_key(scenario, query)});
    };
    if (!options_.subject || query.form != Form::every_key) return add(query, recording.answer, std::nullopt);
    // A program cannot list keys, so it is asked each of Puppet's.
    const std::vector<std::string> named = selection_.named_keys(scenario, query);
    std::set<std::string> unmet(named.begin(), named.end());
    for (const Answer::ForKey& each : recording.answer.keys) {
      if (!named.empty() && unmet.erase(each.key) == 0) continue;
      add(single_keys_.emplace_back(query.for_key(each.key, quote_key(each.key))), each.answer, each.key);
    }
    for (const std::string& key : unmet) slots_.push_back({{no_such_key(scenario, query, key)}});
    if (named.empty() && recording.answer.keys.empty()) {
      slots_.push_back({{result_for(scenario, query, Verdict::skipped, "Puppet has no key to ask for this node.")}});
    }
  }

  static Result no_such_key(const Scenario& scenario, const ScenarioQuery& query, const std::string& key) {
    Result result = result_for(scenario, query, Verdict::empty_selection, "The node has no such key.");
    result.query += ' ' + key;
    result.key = key;
    return result;
  }

  void ask() {
    if (options_.shuffle_seed) shuffle_items(items_, *options_.shuffle_seed);
    const std::vector<std::string> command =
        options_.subject ? split_command(options_.subject->command) : std::vector<std::string>();
    const auto make_subject = [&] {
      return options_.subject ? program_subject(command, options_.timeout)
                              : our_subject(options_.conform_program, options_.shuffle_seed.has_value(),
                                            options_.timeout, options_.runtime);
    };
    Workspace workspace;
    std::size_t done = 0;
    ask_all(items_, workspace, make_subject, options_.jobs, [&](std::size_t index, Answer given) {
      take(items_[index], std::move(given));
      if (options_.on_progress) options_.on_progress(++done, items_.size());
    });
  }

  void take(const Item& item, Answer given) {
    Slot& slot = slots_[slot_of_.at(item.query)];
    if (options_.subject && item.query->render_format() == "json") align_json_output(*slot.recorded, given);
    if (options_.subject && options_.subject->errors_exit_1 && given.outcome == Outcome::miss &&
        slot.recorded->outcome == Outcome::error) {
      given.outcome = Outcome::error;
    }
    const auto keys = pair_keys(*slot.recorded, given);
    if (item.query->form != Form::every_key || given.outcome != Outcome::found ||
        slot.recorded->outcome != Outcome::found) {
      slot.results.push_back(compare(item, slot, *slot.recorded, given, slot.key));
      return;
    }
    const std::vector<std::string> named = selection_.named_keys(*item.scenario, *slot.query);
    for (const std::string& key : named) {
      if (!keys.contains(key)) slot.results.push_back(no_such_key(*item.scenario, *slot.query, key));
    }
    for (const auto& [key, answers] : keys) {
      if (!named.empty() && std::ranges::count(named, key) == 0) continue;
      slot.results.push_back(compare(item, slot, answers.first, answers.second, key));
    }
    if (!named.empty()) return;
    // The warnings are the whole node's.
    const auto warnings_of = [](const Answer& answer) {
      return Answer{.outcome = answer.outcome, .warnings = answer.warnings};
    };
    Result node = compare(item, slot, warnings_of(*slot.recorded), warnings_of(given), std::nullopt);
    if (node.verdict != Verdict::agrees || keys.empty()) slot.results.push_back(std::move(node));
  }

  static std::optional<Judgement> settle_secret(const Item& item, const Slot& slot, const Answer& puppet,
                                                const Answer& given, bool is_whole_node) {
    if (given.outcome > Outcome::error) return std::nullopt;
    // A lookup that stops at an encrypted value also misses the warnings that would have come after it.
    const bool warnings_differ = is_whole_node && warning_kinds(puppet) != warning_kinds(given);
    if ((holds_secret(puppet) || warnings_differ) && slot.recording->lacks_private_key(*item.scenario)) {
      return Judgement{Verdict::not_judged, "It involves a secret, and the private key is absent."};
    }
    if (!lacks_digest(puppet)) return std::nullopt;
    const Answer shape = without_digests(puppet.concealed ? conceal(given, *item.secret_key) : given);
    if (given.outcome != Outcome::error && !same_result(puppet, shape, *item.secret_key)) return std::nullopt;
    return Judgement{Verdict::not_judged, "It is a secret, and was recorded where no private key could be found."};
  }

  bool is_references_answer(const Item& item, const Slot& slot, const Answer& given,
                            const std::optional<std::string>& key) const {
    if (!options_.follows_reference || !applies_pins() || slot.query->is_for_one_oracle) return false;
    const Golden& golden = references_.at(static_cast<std::size_t>(item.scenario - scenarios_.data()));
    const auto recording = golden.find(slot.query->name);
    if (recording == golden.end() || !recording->second.is_fresh(*item.scenario, *slot.query)) return false;
    Answer reference = recording->second.answer;
    if (key) {
      const auto each = std::ranges::find(reference.keys, *key, &Answer::ForKey::key);
      reference = each != reference.keys.end() ? Answer(each->answer) : Answer();
    }
    const Verdict verdict = judge_query(*item.query, reference, given, *item.secret_key, true).verdict;
    return verdict == Verdict::agrees || verdict == Verdict::deviates;
  }

  Result compare(const Item& item, const Slot& slot, const Answer& puppet, const Answer& given,
                 const std::optional<std::string>& key) const {
    const Scenario& scenario = *item.scenario;
    const std::string& secret_key = *item.secret_key;
    const bool is_whole_node = slot.query->form == Form::every_key && !key;
    std::optional<Judgement> judgement = settle_secret(item, slot, puppet, given, is_whole_node);
    if (!judgement) judgement = judge_query(*item.query, puppet, given, secret_key, applies_pins());
    Result result = result_for(scenario, *slot.query, judgement->verdict, std::move(judgement->detail));
    if (fails(result.verdict) && is_references_answer(item, slot, given, key)) {
      result.verdict = Verdict::deviates;
      result.deviation = *options_.follows_reference;
      result.detail.clear();
    }
    result.key = key;
    if (key) result.query += ' ' + *key;
    if (result.verdict == Verdict::agrees) return result;
    result.command = suite_.command("replay" + options_.reproducing_flags, result.id());
    if (result.verdict == Verdict::not_judged) return result;
    std::tie(result.puppet, result.given) = conceal_side_by_side(puppet, given, secret_key);
    // Our side may have decrypted with a key that the digests know nothing of.
    if (scenario.holds_ciphertext() && !scenario.keyring().is_complete()) {
      result.given = without_digests(std::move(*result.given));
    }
    return result;
  }

  // The id of one key of an every_key query is the query's, a space and the key. Names may hold spaces too.
  bool lies_in_other_shard(const std::string& id) const {
    for (std::size_t space = id.find(' '); space != std::string::npos; space = id.find(' ', space + 1)) {
      if (other_shards_.contains(id.substr(0, space))) return true;
    }
    return other_shards_.contains(id);
  }

  void apply_known(std::vector<Result>& results) const {
    for (const KnownDifference& unused : apply_known_differences(options_.subject->known_differences, results)) {
      const std::string scenario = unused.id.substr(0, unused.id.find(':'));
      const std::string query = unused.id.substr(std::min(unused.id.size(), scenario.size() + 1));
      if (!judges_whole_suite() || lies_in_other_shard(unused.id) || !selection_.holds(scenario, query)) continue;
      results.push_back({.verdict = Verdict::stale_known_difference,
                         .scenario = scenario,
                         .query = query,
                         .position = unused.position,
                         .detail = "The suite has no such query."});
    }
  }

  void add_suite_failures(std::vector<Result>& results) const {
    const std::vector<std::string> orphans = orphan_goldens(suite_, selection_);
    for (const std::string& name : orphans) results.push_back(orphan(name, ""));
    for (const std::string& name : selection_.unmatched(scenarios_, orphans)) {
      results.push_back({.verdict = Verdict::empty_selection,
                         .scenario = name.empty() ? "(all)" : name,
                         .position = {suite_.path("scenarios")},
                         .detail = "It selects no query that can be asked."});
    }
  }

  const Suite& suite_;
  const Selection& selection_;
  const ReplayOptions& options_;
  std::vector<Scenario> scenarios_;
  std::vector<Golden> goldens_;
  /// Filled only with ReplayOptions::follows_reference.
  std::vector<Golden> references_;
  std::uint64_t position_ = 0;
  std::set<std::string> other_shards_;
  std::deque<ScenarioQuery> single_keys_;
  std::vector<Item> items_;
  std::vector<Slot> slots_;
  std::map<const ScenarioQuery*, std::size_t> slot_of_;
};

}  // namespace

std::vector<Result> replay(const Suite& suite, const Selection& selection, const ReplayOptions& options) {
  return Replay(suite, selection, options).run();
}

}  // namespace hierax::harness
