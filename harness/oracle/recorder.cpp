#include "oracle/recorder.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "golden/golden.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool is_same_recording(const Answer& recorded, const Answer& given, const std::string& key) {
  return same_result(recorded, given, key) && recorded.error_kind == given.error_kind;
}

class Recorder {
 public:
  Recorder(const Suite& suite, const Selection& selection, const RecordOptions& options)
      : suite_(suite), selection_(selection), options_(options), scenarios_(suite.load(selection)) {}

  RecordSummary run() {
    std::vector<Item> items = items_to_ask();
    summary_.asked = items.size();
    summary_.unmatched = selection_.unmatched(scenarios_);
    // A Puppet that the user names is held to the suite's version even when there is nothing to ask it.
    if (!items.empty() || (options_.oracle.command && !scenarios_.empty())) ask(items);
    for (const Scenario& scenario : scenarios_) finish(scenario);
    for (const std::string& orphan : suite_.orphan_goldens(selection_)) {
      summary_.notices.push_back({Notice::Kind::removed, orphan, {suite_.golden_path(orphan)}});
      if (!options_.check) std::filesystem::remove(suite_.golden_path(orphan));
    }
    std::ranges::stable_sort(summary_.notices, {},
                             [](const Notice& notice) { return std::tie(notice.position, notice.id); });
    return std::move(summary_);
  }

 private:
  struct Progress {
    Golden golden;
    std::size_t unanswered = 0;
  };

  std::vector<Item> items_to_ask() {
    const bool everything = options_.check || options_.all || options_.new_oracle;
    std::vector<Item> items;
    for (const Scenario& scenario : scenarios_) {
      progress_[&scenario].golden = read_golden(suite_.golden_path(scenario.name));
      for (const ScenarioQuery& query : scenario.queries) {
        if (!selection_.holds(scenario.name, query.name)) continue;
        ++summary_.selected;
        if (everything || fresh_answer(scenario, query) == nullptr) items.push_back({&scenario, &query});
      }
    }
    if (options_.sample && *options_.sample < items.size()) {
      shuffle_items(items, options_.seed);
      items.resize(*options_.sample);
    }
    for (const Item& item : items) ++progress_[item.scenario].unanswered;
    return items;
  }

  const Answer* fresh_answer(const Scenario& scenario, const ScenarioQuery& query) {
    const Golden& golden = progress_[&scenario].golden;
    const auto recording = golden.find(query.name);
    const bool fresh = recording != golden.end() && recording->second.digest == scenario.digest(query);
    return fresh ? &recording->second.answer : nullptr;
  }

  void ask(const std::vector<Item>& items) {
    Workspace workspace;
    Oracle oracle(options_.oracle, workspace);
    const std::optional<Hash> versions = versions_to_write(oracle);
    // A suite's first goldens need their version even if the run is cut short. A new version holds only once all
    // goldens are its own.
    if (versions && !options_.new_oracle) write_oracle_versions(suite_.oracle_path(), *versions);
    // Starting a Puppet costs as much as dozens of warm lookups.
    constexpr std::size_t lookups_worth_a_puppet = 40;
    const bool few = !options_.oracle.cold && items.size() < lookups_worth_a_puppet && options_.jobs == 0;
    std::size_t done = 0;
    ask_all(
        items, workspace, [&] { return oracle.implementation(); }, few ? 1 : options_.jobs,
        [&](std::size_t index, const Answer& answer) {
          const auto [scenario, query] = items[index];
          take(*scenario, *query, answer);
          if (--progress_[scenario].unanswered == 0) save(*scenario);
          if (options_.on_progress) options_.on_progress(++done, items.size());
        });
    const bool all_answered = std::ranges::count(summary_.notices, Notice::Kind::failed, &Notice::kind) == 0;
    if (versions && options_.new_oracle && all_answered) write_oracle_versions(suite_.oracle_path(), *versions);
  }

  std::optional<Hash> versions_to_write(Oracle& oracle) const {
    const std::optional<Hash> recorded = read_oracle_versions(suite_.oracle_path());
    if (!recorded || options_.new_oracle) return options_.check ? std::nullopt : std::optional(oracle.versions());
    const std::string wanted = recorded->find("puppet")->as_string();
    if (const std::string version = oracle.puppet_version(); version != wanted) {
      throw ConfigError(fmt::format("this suite was recorded with Puppet {}, and this is Puppet {}; pass --new-oracle "
                                    "to record all of it with this one",
                                    wanted, version),
                        {suite_.oracle_path()});
    }
    return std::nullopt;
  }

  void take(const Scenario& scenario, const ScenarioQuery& query, const Answer& answer) {
    const std::string key = scenario.secret_key(query);
    Notice notice{Notice::Kind::added, scenario.id(query), scenario.position(query), {}, conceal_secrets(answer, key)};
    if (answer.outcome > Outcome::error) return note(notice, Notice::Kind::failed);

    const bool was_fresh = fresh_answer(scenario, query) != nullptr;
    const auto [entry, is_new] = progress_[&scenario].golden.try_emplace(query.name);
    Recording& recording = entry->second;
    recording.digest = scenario.digest(query);
    const bool changed = !is_new && note_changes(notice, recording.answer, answer, key);
    if (is_new) note(notice, Notice::Kind::added);
    if (!is_new && !changed && !was_fresh) note(notice, Notice::Kind::refreshed);
    // A cold run sees less than a warm one, so it leaves a recording that it agrees with as it is.
    if (!was_fresh || changed || !options_.oracle.cold) recording.answer = std::move(*notice.after);
  }

  bool note_changes(const Notice& about, const Answer& before, const Answer& after, const std::string& key) {
    if (!is_same_recording(before, after, key)) {
      auto [shown_before, shown_after] = conceal_side_by_side(before, after, key);
      summary_.notices.push_back(
          {Notice::Kind::changed, about.id, about.position, std::move(shown_before), std::move(shown_after)});
      return true;
    }
    bool any = false;
    for (const auto& [name, pair] : pair_keys(before, after)) {
      any = note_changes({about.kind, fmt::format("{} {}", about.id, name), about.position}, pair.first, pair.second,
                         key) ||
            any;
    }
    return any;
  }

  void note(Notice notice, Notice::Kind kind) {
    notice.kind = kind;
    summary_.notices.push_back(std::move(notice));
  }

  void finish(const Scenario& scenario) {
    std::set<std::string> names;
    for (const ScenarioQuery& query : scenario.queries) {
      names.insert(query.name);
      const Answer* answer = fresh_answer(scenario, query);
      if (answer == nullptr || answer->outcome == query.expect) continue;
      if (!selection_.holds(scenario.name, query.name)) continue;
      summary_.notices.push_back(
          {Notice::Kind::unexpected, scenario.id(query), scenario.position(query), {}, *answer, query.expect});
    }
    for (const auto& [name, recording] : progress_[&scenario].golden) {
      if (names.contains(name)) continue;
      summary_.notices.push_back(
          {Notice::Kind::removed, fmt::format("{}:{}", scenario.name, name), {scenario.path}, recording.answer});
    }
    save(scenario);
  }

  void save(const Scenario& scenario) {
    const Golden& golden = progress_[&scenario].golden;
    if (options_.check || golden.empty()) return;
    const std::string path = suite_.golden_path(scenario.name);
    const std::string text = golden_text(golden, scenario);
    if (os::stamp_of(path).size != text.size() || os::read_file(path, {.file_size = text.size()}) != text) {
      os::write_file_atomically(path, text);
    }
  }

  const Suite& suite_;
  const Selection& selection_;
  const RecordOptions& options_;
  std::vector<Scenario> scenarios_;
  std::map<const Scenario*, Progress> progress_;
  RecordSummary summary_;
};

}  // namespace

RecordSummary record(const Suite& suite, const Selection& selection, const RecordOptions& options) {
  return Recorder(suite, selection, options).run();
}

}  // namespace hierax::harness
