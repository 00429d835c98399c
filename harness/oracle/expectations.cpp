#include "oracle/expectations.h"

#include <algorithm>
#include <set>
#include <span>

#include "support/text.h"

namespace hierax::harness {
namespace {

class Reviewer {
 public:
  Reviewer(const Scenario& scenario, const FreshAnswers& answers, bool accept, bool is_reference)
      : scenario_(scenario), answers_(answers), accept_(accept), is_reference_(is_reference) {}

  Review run() {
    const std::vector<ScenarioQuery>& queries = scenario_.queries;
    for (auto first = queries.begin(); first != queries.end();) {
      const auto is_another = [&](const ScenarioQuery& query) { return query.written_name() != first->written_name(); };
      const auto last = std::find_if(first, queries.end(), is_another);
      review_written_query({first, last});
      first = last;
    }
    return std::move(review_);
  }

 private:
  // One query of the file, which stands for several if it has every_key.
  void review_written_query(std::span<const ScenarioQuery> queries) {
    std::vector<const ScenarioQuery*> answered;
    std::set<Outcome> outcomes;
    for (const ScenarioQuery& query : queries) {
      if (!answers_.contains(&query)) continue;
      answered.push_back(&query);
      outcomes.insert(answers_.at(&query)->outcome);
    }
    failing_.clear();
    for (const ScenarioQuery* query : answered) {
      const Answer& answer = *answers_.at(query);
      review_outcome(*query, answer, accept_ && outcomes.size() == 1);
      review_kinds(answer, Notice::about(Notice::Kind::unclassified, scenario_, *query));
      for (const Answer::ForKey& each : answer.keys) review_key(*query, each);
    }
    const ScenarioQuery& any = queries.front();
    if (any.form != Form::every_key || answered.empty()) return;
    const auto lacks_keys = [&](const ScenarioQuery* query) { return answers_.at(query)->keys.empty(); };
    if (outcomes.contains(Outcome::found) && std::ranges::all_of(answered, lacks_keys)) {
      complain(any, std::nullopt,
               "has no key for any node, so it proves nothing. Check the datadirs in hiera.yaml, and 'only'");
    }
    if (answered.size() != queries.size() || !is_reference_) return;
    for (const std::string& key : any.failing_keys) {
      if (!failing_.contains(key)) complain(any, key, "is listed under 'failing', but fails for no node");
    }
  }

  void review_outcome(const ScenarioQuery& query, const Answer& answer, bool accept) {
    if (query.has_expect ? answer.outcome == query.expect : !is_reference_) return;
    Notice notice = Notice::about(accept ? Notice::Kind::accepted : Notice::Kind::unexpected, scenario_, query);
    notice.after = answer;
    notice.detail = accept             ? fmt::format("now has 'expect: {}'", to_string(answer.outcome))
                    : query.has_expect ? fmt::format("has 'expect: {}'", to_string(query.expect))
                                       : "has no 'expect' that fits all nodes";
    review_.notices.push_back(std::move(notice));
    if (accept) review_.edits[query.written_name()].outcome = answer.outcome;
  }

  void review_key(const ScenarioQuery& query, const Answer::ForKey& each) {
    if (each.answer.outcome != Outcome::error) return;
    Notice notice = Notice::about_key(Notice::Kind::unclassified, scenario_, query, each.key);
    review_kinds(each.answer, notice);
    const bool is_first = failing_.insert(each.key).second;
    if (!is_reference_ || std::ranges::count(query.failing_keys, each.key) != 0) return;
    notice.kind = accept_ ? Notice::Kind::accepted : Notice::Kind::unexpected;
    notice.detail = accept_ ? "is now listed under 'failing'" : "is not listed under 'failing'";
    notice.after = each.answer;
    review_.notices.push_back(std::move(notice));
    if (accept_ && is_first) review_.edits[query.written_name()].failing_keys.push_back(each.key);
  }

  void review_kinds(const Answer& answer, Notice notice) {
    const bool unknown_error = answer.outcome == Outcome::error && answer.error_kind.empty();
    if (!unknown_error && !warning_kinds(answer).contains("")) return;
    notice.after = answer;
    notice.detail = fmt::format("has {} that the recorder cannot classify, so replay cannot judge it",
                                unknown_error ? "an error" : "a warning");
    review_.notices.push_back(std::move(notice));
  }

  void complain(const ScenarioQuery& query, std::optional<std::string> key, std::string detail) {
    review_.notices.push_back({.kind = Notice::Kind::unexpected,
                               .query = scenario_.name + ':' + query.written_name(),
                               .position = scenario_.position(query),
                               .key = std::move(key),
                               .detail = std::move(detail)});
  }

  const Scenario& scenario_;
  const FreshAnswers& answers_;
  bool accept_;
  bool is_reference_;
  /// The keys that fail for some node of the query in hand.
  std::set<std::string> failing_;
  Review review_;
};

}  // namespace

Review review_answers(const Scenario& scenario, const FreshAnswers& answers, bool accept, bool is_reference) {
  return Reviewer(scenario, answers, accept, is_reference).run();
}

}  // namespace hierax::harness
