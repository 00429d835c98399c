#include "fuzz/campaign.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <set>

#include "exchange/stopwatch.h"
#include "fuzz/excuses.h"
#include "fuzz/shrinker.h"
#include "replay/compile.h"
#include "replay/judge.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

/// An answer's outcome and kind of error. Shrinking keeps these, or it could end at a different fault.
std::string signature_of(const Answer& answer) {
  return fmt::format("{} {}", to_string(answer.outcome), answer.error_kind);
}

// Generated data holds no secret, so there is no key to conceal one with.
bool answers_agree(const ScenarioQuery& query, const Answer& puppet, const Answer& ours) {
  return judge_query(query, puppet, ours, "", false).verdict == Verdict::agrees;
}

// A compile counts for the lookups that it made. One that fails counts as one.
void count_compile(const Answer& puppet, const Answer& ours, FuzzSummary& summary) {
  if (!puppet.value) return;
  const std::size_t made = puppet.value->as_array().size();
  const std::size_t proven = proven_lookups(puppet, ours);
  summary.lookups = std::max<std::size_t>(made, 1);
  summary.features["lookups/must"] += proven;
  summary.features["lookups/may"] += made - proven;
}

/// A case on disk.
struct StagedCase {
  StagedCase(const FuzzCase& content, Workspace& workspace)
      : scenario(content.to_scenario()), planted(workspace, scenario.tree()) {}

  Question question(std::size_t lookup) const { return {scenario, scenario.queries[lookup], planted.root()}; }

  Scenario scenario;
  PlantedTree planted;
};

/// One job: it asks both implementations a case's lookups, and shrinks the differences.
class CaseRunner {
 public:
  CaseRunner(const Implementations& implementations, Workspace& workspace)
      : implementations_(implementations),
        workspace_(workspace),
        reference_(implementations.reference()),
        fresh_subject_(implementations.subject(false)),
        on_mri_(implementations.on_mri ? implementations.on_mri() : nullptr) {}

  /// Shrinks at most `most_findings` differences.
  FuzzSummary examine(const GeneratedCase& generated, const std::string& name, std::size_t most_findings) {
    const FuzzCase& content = generated.content;
    const StagedCase staged(content, workspace_);
    FuzzSummary summary{.cases = 1, .lookups = content.lookups.size(), .features = generated.features};
    const Stopwatch stopwatch;
    const std::vector<Answer> bulk = reference_->ask_in_bulk(content, staged.scenario, staged.planted.root());
    summary.puppet_seconds = stopwatch.seconds();

    const std::unique_ptr<Implementation> subject = implementations_.subject(true);
    std::set<std::string> kinds_shrunk;
    for (std::size_t index = 0; index < bulk.size(); ++index) {
      Workspace::check_interrupt();
      ++summary.outcomes[generated.theme][to_string(bulk[index].outcome)];
      if (bulk[index].outcome == Outcome::error)
        ++summary.error_kinds[bulk[index].error_kind.empty() ? "unknown" : bulk[index].error_kind];
      const Question question = staged.question(index);
      const Answer ours = subject->ask(question);
      if (content.compiles()) count_compile(bulk[index], ours, summary);
      if (is_settled(disagreement(question, bulk[index], ours), summary)) continue;

      const Answer puppet = reference_->ask(question);
      Workspace::check_interrupt();
      if (answers_agree(question.query, puppet, ours)) ++summary.unconfirmed;
      if (is_settled(disagreement(question, puppet, ours), summary)) continue;
      ++summary.unexplained;
      if (summary.findings.size() < most_findings &&
          kinds_shrunk.insert(signature_of(puppet) + signature_of(ours)).second) {
        summary.findings.push_back(reduce({fmt::format("{}-{}", name, index + 1), content, puppet, ours}, index));
      }
    }
    return summary;
  }

 private:
  enum class Asking { in_bulk, afresh };

  Disagreement disagreement(const Question& question, const Answer& puppet, const Answer& ours) {
    const auto ask_ours = [this, &question](const ScenarioQuery& other) {
      return fresh_subject_->ask({question.scenario, other, question.root});
    };
    const auto asking_mended = [&question](Implementation* asked) -> std::function<Answer(const ScenarioQuery&)> {
      if (asked == nullptr) return nullptr;
      return [asked, &question](ScenarioQuery mended) {
        mended.environment["HIERAX_MENDED"] = "1";
        return asked->ask({question.scenario, mended, question.root});
      };
    };
    return {question.scenario.tree(),    question.query, puppet, ours, ask_ours, asking_mended(reference_.get()),
            asking_mended(on_mri_.get())};
  }

  static bool is_settled(const Disagreement& answers, FuzzSummary& summary) {
    if (answers_agree(answers.query, answers.puppet, answers.ours)) return true;
    const std::optional<std::string> slug = excuse_for(answers);
    if (slug) ++summary.explained[*slug];
    return slug.has_value();
  }

  /// The finding with `candidate` for its case, if that case's one lookup differs in the same way.
  std::optional<Finding> repeat(const Finding& finding, const FuzzCase& candidate, Asking asking) {
    Workspace::check_interrupt();
    const StagedCase staged(candidate, workspace_);
    const Question question = staged.question(0);
    const Answer ours = fresh_subject_->ask(question);
    if (signature_of(ours) != signature_of(finding.ours)) return std::nullopt;
    const Answer puppet = asking == Asking::afresh
                              ? reference_->ask(question)
                              : reference_->ask_in_bulk(candidate, staged.scenario, question.root).front();
    if (signature_of(puppet) != signature_of(finding.puppet) || answers_agree(question.query, puppet, ours) ||
        excuse_for(disagreement(question, puppet, ours))) {
      return std::nullopt;
    }
    return Finding{finding.name, candidate, puppet, ours};
  }

  Finding reduce(Finding finding, std::size_t lookup) {
    const FuzzCase alone{finding.shrunk.tree, finding.shrunk.settings, {finding.shrunk.lookups[lookup]}};
    // Shrinking with bulk answers is quicker. If a fresh Puppet does not confirm the result, shrink again with that.
    for (const Asking asking : {Asking::in_bulk, Asking::afresh}) {
      const auto still_fails = [&](const FuzzCase& candidate) {
        return repeat(finding, candidate, asking).has_value();
      };
      if (!still_fails(alone)) continue;
      if (std::optional<Finding> small = repeat(finding, shrink(alone, still_fails), Asking::afresh)) return *small;
    }
    finding.shrunk.lookups.resize(lookup + 1);
    finding.needs_earlier_lookups = true;
    return finding;
  }

  const Implementations& implementations_;
  Workspace& workspace_;
  std::unique_ptr<Reference> reference_;
  std::unique_ptr<Implementation> fresh_subject_;
  std::unique_ptr<Implementation> on_mri_;
};

/// Hands the seed's cases to the jobs in order, and gathers what they find.
class Campaign {
 public:
  explicit Campaign(const FuzzOptions& options) : options_(options) {}

  void work(CaseRunner& runner) {
    std::unique_lock lock(mutex_);
    while (dealt_ < options_.lookups && summary.findings.size() < options_.most_findings) {
      GeneratedCase generated = generate_case(options_.seed, next_case_++, options_.themes);
      std::vector<Words>& lookups = generated.content.lookups;
      lookups.resize(std::min<std::size_t>(lookups.size(), options_.lookups - dealt_));
      dealt_ += lookups.size();
      const std::string name = fmt::format("{}-{}-{}", generated.theme, options_.seed, next_case_);
      const std::size_t room = options_.most_findings - summary.findings.size();

      lock.unlock();
      FuzzSummary part = runner.examine(generated, name, room);
      lock.lock();
      dealt_ += part.lookups - lookups.size();

      if (options_.on_finding) std::ranges::for_each(part.findings, options_.on_finding);
      summary.add(std::move(part));
      if (options_.on_progress) options_.on_progress(summary.lookups, options_.lookups);
    }
  }

  void deal_no_more() {
    const std::lock_guard lock(mutex_);
    dealt_ = options_.lookups;
  }

  FuzzSummary summary;

 private:
  const FuzzOptions& options_;
  std::mutex mutex_;
  std::uint64_t next_case_ = 0;
  std::uint64_t dealt_ = 0;
};

}  // namespace

FuzzSummary fuzz(const Implementations& implementations, Workspace& workspace, const FuzzOptions& options) {
  constexpr std::uint64_t lookups_worth_a_job = 2000;
  const std::size_t jobs = os::thread_count(options.lookups / lookups_worth_a_job + 1, options.jobs);
  const Stopwatch stopwatch;
  Campaign campaign(options);
  const auto job = [&](std::size_t /*index*/) {
    try {
      CaseRunner runner(implementations, workspace);
      campaign.work(runner);
    } catch (...) {
      campaign.deal_no_more();
      throw;
    }
  };
  os::parallel_for(jobs, job, jobs);
  campaign.summary.seconds = stopwatch.seconds();
  return std::move(campaign.summary);
}

}  // namespace hierax::harness
