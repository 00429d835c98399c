#include "oracle/recorder.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "golden/variant.h"
#include "golden/warning_kind.h"
#include "oracle/changes.h"
#include "oracle/expectations.h"
#include "oracle/golden_draft.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// Whether a message would now be given another kind, because the classifiers have learnt more.
bool has_outdated_kind(const Answer& answer) {
  const auto is_outdated = [](const LoggedWarning& warning) {
    return !warning.message.empty() && classify_puppet_warning(warning.message) != warning.kind;
  };
  return (!answer.message.empty() && classify_puppet_error(answer.message) != answer.error_kind) ||
         (answer.warnings && std::ranges::any_of(*answer.warnings, is_outdated)) ||
         std::ranges::any_of(answer.keys, [](const Answer::ForKey& each) { return has_outdated_kind(each.answer); });
}

bool is_outdated(const Recording& recording) {
  return recording.format != golden_format || has_outdated_kind(recording.answer);
}

std::vector<std::string> names_without_query(const Golden& golden, const Scenario& scenario) {
  std::set<std::string> names;
  for (const auto& [name, recording] : golden) names.insert(name);
  for (const ScenarioQuery& query : scenario.queries) names.erase(query.name);
  return {names.begin(), names.end()};
}

class Recorder {
 public:
  Recorder(const Suite& suite, const Selection& selection, const RecordOptions& options)
      : suite_(suite), selection_(selection), options_(options), scenarios_(suite.load(selection, !options.accept)) {}

  RecordSummary run() {
    summary_.unmatched = selection_.unmatched(scenarios_, orphan_goldens(suite_, selection_));
    // A suite without any scenario is more likely a partial checkout than a wish to delete all goldens.
    if (selection_.is_everything() && scenarios_.empty()) return std::move(summary_);

    for (const Scenario& scenario : scenarios_) open(scenario);
    const std::vector<Item> items = items_to_ask();
    summary_.asked = items.size();
    // A Puppet that the user names is held to the suite's version even when there is nothing to ask it.
    if (!items.empty() || (options_.oracle.command && !scenarios_.empty())) ask(items);
    for (const Scenario& scenario : scenarios_) finish(scenario);
    // A scenario may have come back while Puppet was being asked.
    for (const std::string& orphan : orphan_goldens(suite_, selection_)) {
      summary_.notices.push_back({Notice::Kind::removed, orphan, {suite_.golden_path(orphan)}});
      if (!options_.check) std::filesystem::remove(suite_.golden_path(orphan));
    }
    std::ranges::stable_sort(summary_.notices, {}, [](const Notice& notice) {
      return std::tie(notice.position, notice.kind, notice.key, notice.query, notice.node);
    });
    return std::move(summary_);
  }

 private:
  struct Progress {
    GoldenDraft golden;
    /// The recordings that had no query when the run began. Any that comes later belongs to another run.
    std::vector<std::string> orphans;
    bool was_edited = false;
    std::size_t unanswered = 0;
  };

  void open(const Scenario& scenario) {
    Progress& progress = progress_.emplace(&scenario, Progress{{suite_, scenario}}).first->second;
    progress.orphans = names_without_query(progress.golden.entries(), scenario);
    progress.was_edited = options_.check && progress.golden.differs_from_file();
    for (const ScenarioQuery& query : scenario.queries) {
      const bool is_recorded = progress.golden.find(query.name) != nullptr;
      if (is_recorded && !query.no_answer.empty()) progress.orphans.push_back(query.name);
      if (!is_recorded && query.no_answer.empty() && selection_.holds(scenario, query)) adopt(scenario, query);
    }
  }

  // A query that was renamed, or whose scenario was, takes over its old recording.
  void adopt(const Scenario& scenario, const ScenarioQuery& query) {
    Progress& progress = progress_.at(&scenario);
    const auto take_over = [&](const std::string& old_id, const Recording& recording) {
      progress.golden.set(query.name, recording);
      note(Notice::about(Notice::Kind::renamed, scenario, query, "was " + old_id));
    };
    for (const std::string& name : progress.orphans) {
      const Recording* recording = progress.golden.find(name);
      if (recording == nullptr || !recording->is_fresh(scenario, query)) continue;
      take_over(scenario.name + ':' + name, *recording);
      progress.golden.erase(name);
      return;
    }
    if (!orphan_goldens_) {
      orphan_goldens_.emplace();
      for (const std::string& name : orphan_goldens(suite_, Selection())) {
        (*orphan_goldens_)[name] = read_golden_despite_conflicts(suite_.golden_path(name));
      }
    }
    for (const auto& [name, golden] : *orphan_goldens_) {
      const auto entry = golden.find(query.name);
      if (entry == golden.end() || !entry->second.is_fresh(scenario, query)) continue;
      take_over(name + ':' + query.name, entry->second);
      return;
    }
  }

  std::vector<Item> items_to_ask() {
    const bool everything = options_.check || options_.all || options_.new_oracle;
    std::vector<Item> items;
    for (const Scenario& scenario : scenarios_) {
      for (const ScenarioQuery& query : scenario.queries) {
        if (!selection_.holds(scenario, query) || !query.no_answer.empty()) continue;
        ++summary_.selected;
        const Recording* recorded = progress_.at(&scenario).golden.find(query.name);
        const bool fresh = recorded != nullptr && recorded->is_fresh(scenario, query);
        if (fresh && !everything && !is_outdated(*recorded)) continue;
        // New files with another key are a rotation of the key.
        if (recorded != nullptr && recorded->lacks_private_key(scenario) && !options_.all &&
            (fresh || std::ranges::includes(recorded->private_keys, scenario.key_fingerprints()))) {
          note(Notice::about(Notice::Kind::failed, scenario, query,
                             "it has secrets, and the private key is absent. Add the key, or pass --all to record "
                             "Puppet's failures without it"));
          continue;
        }
        Item& item = items.emplace_back(Item{&scenario, &query});
        const bool keeps_recording = is_cold(query) || (fresh && options_.check && recorded->format == 1);
        if (fresh && keeps_recording) item.secret_key = recorded->secret_key(scenario, query);
      }
    }
    if (options_.sample && *options_.sample < items.size()) {
      shuffle_items(items, options_.seed);
      items.resize(*options_.sample);
    }
    for (const Item& item : items) ++progress_.at(item.scenario).unanswered;
    return items;
  }

  bool is_cold(const ScenarioQuery& query) const { return options_.oracle.cold && query.is_command(); }

  void ask(const std::vector<Item>& items) {
    Workspace workspace;
    Oracle oracle(options_.oracle, workspace);
    is_sandboxed_ = oracle.is_sandboxed();
    const std::optional<Hash> new_versions = check_versions(oracle);
    // Starting a Puppet costs as much as dozens of warm lookups, or one node.
    constexpr std::size_t lookups_worth_a_puppet = 40;
    const auto is_node = [](const Item& item) { return item.query->form == Form::every_key; };
    const std::size_t cost_of_start = !options_.oracle.cold && runtime_of(oracle.versions()) == Runtime::jruby ? 10 : 1;
    const bool few = !options_.oracle.cold && items.size() < lookups_worth_a_puppet * cost_of_start &&
                     options_.jobs == 0 && std::ranges::count_if(items, is_node) < 4;
    std::size_t done = 0;
    ask_all(
        items, workspace, [&] { return oracle.implementation(); }, few ? 1 : options_.jobs,
        [&](std::size_t index, const Answer& answer) {
          take(items[index], answer);
          Progress& progress = progress_.at(items[index].scenario);
          if (--progress.unanswered == 0 && !options_.check) progress.golden.save();
          if (options_.on_progress) options_.on_progress(++done, items.size());
        });
    // The versions change only once every golden is theirs.
    const bool all_answered = std::ranges::count(summary_.notices, Notice::Kind::failed, &Notice::kind) == 0;
    if (new_versions && all_answered) write_versions(*new_versions);
  }

  // Returns the versions to write once all is answered, if any.
  std::optional<Hash> check_versions(Oracle& oracle) {
    const std::string path = suite_.oracle_path();
    const std::optional<Hash> recorded = read_oracle_versions(path);
    if (options_.new_oracle) return options_.check ? std::nullopt : std::optional(oracle.versions());
    if (!recorded) {
      // A suite's first goldens need their version even if the run is cut short.
      if (!options_.check) write_versions(oracle.versions());
      if (options_.check) summary_.notices.push_back({Notice::Kind::added, "oracle", {path}});
      return std::nullopt;
    }
    const std::string wanted = recorded->find("puppet")->as_string();
    if (const std::string version = oracle.puppet_version(); version != wanted) {
      throw ConfigError(fmt::format("this suite was recorded with Puppet {}, and this is Puppet {}; pass --new-oracle "
                                    "to record all of it with this one",
                                    wanted, version),
                        {path});
    }
    // A cold Puppet tells no other version. A sample is there to check answers, also after an update of Ruby.
    if (options_.oracle.cold || options_.sample) return std::nullopt;
    if (!options_.check) {
      return options_.all && selection_.is_everything() ? std::optional(oracle.versions()) : std::nullopt;
    }
    if (oracle_versions_text(oracle.versions()) != stored_golden_text(path)) {
      summary_.notices.push_back(
          {.kind = Notice::Kind::changed,
           .query = "oracle",
           .position = {path},
           .detail = fmt::format("it has the versions {}, and this Puppet has {}; 'record --all' "
                                 "writes them",
                                 to_json(*recorded), to_json(oracle.versions()))});
    }
    return std::nullopt;
  }

  void write_versions(const Hash& versions) const {
    const std::string text = oracle_versions_text(versions);
    if (text != stored_golden_text(suite_.oracle_path())) os::write_file_atomically(suite_.oracle_path(), text);
  }

  void take(const Item& item, const Answer& answer) {
    const Scenario& scenario = *item.scenario;
    const ScenarioQuery& query = *item.query;
    Recording next = Recording::of(scenario, query, answer);
    // A Puppet outside the sandbox can get at secrets, and at keys, that the tree knows nothing of.
    const bool digests_are_safe = is_sandboxed_ || scenario.keyring().is_complete();
    if (!digests_are_safe) next.answer = without_digests(std::move(next.answer));

    GoldenDraft& golden = progress_.at(&scenario).golden;
    const Recording* recorded = golden.find(query.name);
    if (recorded != nullptr && !recorded->same_as.empty()) recorded = nullptr;
    const Recording* reference = golden.find_reference(query.name);
    if (reference != nullptr && answer.outcome <= Outcome::error) {
      // The golden will give back the reference's words for an answer that it shares.
      next = with_reference(without_reference({{"", next}}, {{"", *reference}}), {{"", *reference}}).at("");
      if (recorded == nullptr && !options_.check && reference->is_fresh(scenario, query)) {
        note_differences(item, *reference, next);
        return golden.set(query.name, std::move(next));
      }
    }
    if (answer.outcome > Outcome::error || recorded == nullptr) {
      const bool failed = answer.outcome > Outcome::error;
      Notice notice = Notice::about(failed ? Notice::Kind::failed : Notice::Kind::added, scenario, query);
      notice.after = next.answer;
      note(std::move(notice));
      if (!failed) golden.set(query.name, std::move(next));
      return;
    }

    const bool fresh = recorded->is_fresh(scenario, query);
    const bool has_lasting_key =
        !scenario.keyring().private_keys().empty() && recorded->private_keys == next.private_keys;
    const bool same_key = item.secret_key || (recorded->format == golden_format && (fresh || has_lasting_key));
    Changes changes =
        find_changes(item, *recorded, answer, item.secret_key.value_or(next.secret_key(scenario, query)), same_key);
    if (!fresh) summary_.incomparable_secrets += changes.incomparable_secrets;
    for (Notice& notice : changes.notices) {
      if (!digests_are_safe) notice.before = without_digests(std::move(*notice.before));
      if (!digests_are_safe) notice.after = without_digests(std::move(*notice.after));
      note(notice);
    }
    if (changes.notices.empty()) {
      // A cold run sees less than a warm one, so it leaves a recording that it agrees with as it is.
      if (fresh && is_cold(query) && (options_.check || !is_outdated(*recorded))) return;
      note_same_answer(item, *recorded, next, fresh);
    }
    golden.set(query.name, std::move(next));
  }

  void note_differences(const Item& item, const Recording& reference, const Recording& next) {
    const bool same_key = reference.digest == next.digest;
    Changes changes =
        find_changes(item, reference, next.answer, next.secret_key(*item.scenario, *item.query), same_key);
    if (changes.notices.empty()) ++summary_.as_reference;
    for (Notice& notice : changes.notices) {
      notice.kind = Notice::Kind::differs;
      note(std::move(notice));
    }
  }

  void note_same_answer(const Item& item, const Recording& recorded, const Recording& next, bool fresh) {
    const auto add = [&](Notice::Kind kind, std::string detail) {
      note(Notice::about(kind, *item.scenario, *item.query, std::move(detail)));
    };
    if (!fresh) return add(Notice::Kind::refreshed, recorded.why_stale(*item.scenario));
    if (recorded.format != golden_format && !options_.check) return add(Notice::Kind::refreshed, "It had format 1.");
    if (options_.new_oracle) return;  // another version may word its messages otherwise
    const std::vector<std::string> fields = edited_fields(recorded, next);
    if (!fields.empty()) add(Notice::Kind::changed, fmt::format("the golden differs in '{}'", join(fields, "', '")));
  }

  void note(Notice notice) { summary_.notices.push_back(std::move(notice)); }

  void finish(const Scenario& scenario) {
    Progress& progress = progress_.at(&scenario);
    for (const std::string& name : progress.orphans) {
      const Recording* recording = progress.golden.find(name);
      if (recording == nullptr || !selection_.holds(scenario.name, name)) continue;
      note({Notice::Kind::removed, scenario.name + ':' + name, {scenario.path}, {}, {}, recording->answer});
      progress.golden.erase(name);
    }
    if (progress.was_edited) {
      note({.kind = Notice::Kind::changed,
            .query = scenario.name,
            .position = {suite_.golden_path(scenario.name)},
            .detail = "the file has fields, an order or a layout that the recorder would not write"});
    }
    if (!options_.check) progress.golden.save();

    FreshAnswers answers;
    for (const ScenarioQuery& query : scenario.queries) {
      const Recording* recording = selection_.holds(scenario, query) ? progress.golden.find(query.name) : nullptr;
      if (recording != nullptr && recording->is_fresh(scenario, query)) answers[&query] = &recording->answer;
    }
    Review review = review_answers(scenario, answers, options_.accept, suite_.is_reference());
    std::ranges::move(review.notices, std::back_inserter(summary_.notices));
    if (review.edits.empty()) return;
    const SuiteLock lock(suite_);
    const auto mode = static_cast<mode_t>(std::filesystem::status(scenario.path).permissions());
    os::write_file_atomically(scenario.path,
                              with_expectations(os::read_file(scenario.path), scenario.path, review.edits), mode);
  }

  const Suite& suite_;
  const Selection& selection_;
  const RecordOptions& options_;
  std::vector<Scenario> scenarios_;
  std::map<const Scenario*, Progress> progress_;
  /// The goldens without a scenario, read when a query first lacks a recording.
  std::optional<std::map<std::string, Golden>> orphan_goldens_;
  bool is_sandboxed_ = false;
  RecordSummary summary_;
};

}  // namespace

RecordSummary record(const Suite& suite, const Selection& selection, const RecordOptions& options) {
  return Recorder(suite, selection, options).run();
}

}  // namespace hierax::harness
