#include "ruby/regex/engine.h"

#include <algorithm>
#include <limits>
#include <mutex>

#include "ruby/regex/case_folding.h"
#include "ruby/regex/escape.h"
#include "ruby/regex/oniguruma.h"
#include "ruby/regex/rewrite.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

// Oniguruma counts only backtracking, and a loop that cannot backtrack may scan the subject once from every start.
// That is cheap only while the subject is short.
constexpr std::size_t longest_quick_subject = 256;
// A quick search may backtrack this often, and once more for each byte. It counts as one step.
constexpr std::uint64_t most_quick_retries = 100;

// Clearing or comparing this many bytes counts as one step.
constexpr std::uint64_t bytes_per_step = 64;
// No search remembers more than this many visits, at one bit each.
constexpr std::uint64_t most_remembered = 1U << 30U;

/// Counts the steps of one costly search, and remembers where it has been.
struct Meter {
  const std::vector<Checkpoint>& checkpoints;
  std::string_view subject;
  std::uint64_t& steps_left;
  /// By position and checkpoint. Empty if the search does without.
  std::vector<bool> visited;

  bool spend(std::uint64_t steps) {
    const bool enough = steps <= steps_left;
    steps_left -= std::min(steps, steps_left);
    return enough;
  }

  static int at_checkpoint(OnigCalloutArgs* call, void* self) {
    Meter& meter = *static_cast<Meter*>(self);
    const auto index =
        static_cast<std::size_t>(digits_value(reinterpret_cast<const char*>(onig_get_contents_by_callout_args(call))));
    const Checkpoint kind = meter.checkpoints[index];
    if (!meter.spend(kind == Checkpoint::before_scan ? 1 + meter.subject.size() / bytes_per_step : 1)) {
      return ONIG_ABORT;
    }
    if (kind != Checkpoint::remembered || meter.visited.empty()) return ONIG_CALLOUT_SUCCESS;
    const auto position =
        static_cast<std::size_t>(onig_get_current_by_callout_args(call) - onig_get_string_by_callout_args(call));
    auto visited = meter.visited[position * meter.checkpoints.size() + index];
    if (visited) return ONIG_CALLOUT_FAIL;  // had the first visit led to a match, the search would be over
    visited = true;
    return ONIG_CALLOUT_SUCCESS;
  }
};

}  // namespace

class RegexEngine::Programs {
 public:
  Programs(std::string_view pattern, Subjects subjects, const Limits& limits)
      : pattern_(pattern),
        subjects_(subjects),
        limits_(limits),
        plain_(compile(rewrite_for_oniguruma(pattern, subjects), pattern)),
        misread_(misread_characters(pattern)) {}

  bool search(std::string_view subject, std::size_t start, OnigRegion* region) {
    for (const std::string_view character : misread_) {
      if (start > 0 || subject.find(character) == std::string_view::npos) continue;
      refuse_pattern(pattern_, "this pattern on text with a ligature, a sharp or long s, or a Kelvin sign");
    }
    SearchBudget budget(limits_);
    if (budget.steps_left() == 0) refuse_search();
    --budget.steps_left();
    if (subject.size() <= longest_quick_subject) {
      const std::uint64_t retries = std::min(most_quick_retries + subject.size(), limits_.regex_retries);
      if (const auto found = run(*plain_, subject, start, region, retries, nullptr)) return *found;
    }
    std::call_once(metered_once_,
                   [&] { metered_ = compile(rewrite_for_oniguruma(pattern_, subjects_, &checkpoints_), pattern_); });
    // Skipping what was tried before tells whether there is a match. It may change which match is found first.
    if (!run_metered(subject, start, nullptr, budget.steps_left())) return false;
    return region == nullptr || run_metered(subject, start, region, budget.steps_left());
  }

 private:
  bool run_metered(std::string_view subject, std::size_t start, OnigRegion* region, std::uint64_t& steps_left) const {
    Meter meter{checkpoints_, subject, steps_left};
    const std::uint64_t visits = (subject.size() + 1) * checkpoints_.size();
    // Only the first search of a subject remembers, or a caller that goes from match to match would take square time.
    if (region == nullptr && start == 0 && visits <= most_remembered && meter.spend(visits / 8 / bytes_per_step)) {
      meter.visited.resize(visits);
    }
    if (const auto found = run(*metered_, subject, start, region, limits_.regex_retries, &meter)) return *found;
    steps_left = 0;
    refuse_search();
  }

  [[noreturn]] void refuse_search() const {
    throw limit_error(fmt::format("regular expressions take too many steps, the last of them /{}/", pattern_), limits_,
                      &Limits::regex_retries);
  }

  /// Nothing if the search was given up.
  std::optional<bool> run(OnigRegexType& program, std::string_view subject, std::size_t start, OnigRegion* region,
                          std::uint64_t retries, Meter* meter) const {
    const auto parameters = own(onig_new_match_param());
    retries = std::max<std::uint64_t>(retries, 1);  // 0 would lift the limit
    onig_set_retry_limit_in_match_of_match_param(parameters.get(), retries);
    onig_set_retry_limit_in_search_of_match_param(parameters.get(), retries);
    // Each point that the search may return to takes memory, even if it never does.
    onig_set_match_stack_limit_size_of_match_param(
        parameters.get(),
        static_cast<unsigned>(std::min<std::uint64_t>(retries, std::numeric_limits<unsigned>::max())));
    if (meter != nullptr) {
      onig_set_progress_callout_of_match_param(parameters.get(), Meter::at_checkpoint);
      onig_set_callout_user_data_of_match_param(parameters.get(), meter);
    }
    const OnigUChar* begin = bytes_of(subject);
    const OnigUChar* end = begin + subject.size();
    const int status =
        onig_search_with_param(&program, begin, end, begin + start, end, region, ONIG_OPTION_NONE, parameters.get());
    if (status == ONIG_ABORT || status == ONIGERR_RETRY_LIMIT_IN_MATCH_OVER ||
        status == ONIGERR_RETRY_LIMIT_IN_SEARCH_OVER || status == ONIGERR_MATCH_STACK_LIMIT_OVER) {
      return std::nullopt;
    }
    if (status < ONIG_MISMATCH) reject_pattern(pattern_, engine_message(status));
    return status != ONIG_MISMATCH;
  }

  std::string_view pattern_;
  Subjects subjects_;
  const Limits& limits_;
  Owned<OnigRegexType> plain_;
  std::vector<std::string_view> misread_;
  std::once_flag metered_once_;
  Owned<OnigRegexType> metered_;
  std::vector<Checkpoint> checkpoints_;
};

RegexEngine::RegexEngine(std::string_view pattern, const Limits& limits)
    : programs_(std::make_unique<Programs>(pattern, Subjects::any, limits)) {
  if (differs_on_ascii(pattern)) for_ascii_ = std::make_unique<Programs>(pattern, Subjects::ascii, limits);
}

RegexEngine::~RegexEngine() = default;

bool RegexEngine::search(std::string_view subject, std::size_t start, Match* match) const {
  Programs& programs = for_ascii_ && is_ascii(subject) ? *for_ascii_ : *programs_;
  if (match == nullptr) return programs.search(subject, start, nullptr);
  const auto region = own(onig_region_new());
  if (!programs.search(subject, start, region.get())) return false;
  for (int group = 0; group < region->num_regs; ++group) {
    auto& span = match->groups.emplace_back();
    if (region->beg[group] == ONIG_REGION_NOTPOS) continue;
    span = {static_cast<std::size_t>(region->beg[group]), static_cast<std::size_t>(region->end[group])};
  }
  return true;
}

}  // namespace hierax::ruby
