#include "capture/capture.h"

#include <cctype>

#include "capture/site_lookup.h"
#include "cli/request/lookup_request.h"
#include "fuzz/shrinker.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "replay/worker.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// What must stay the same. A message loses its numbers, as lines move when the files shrink.
std::string essence_of(const Answer& answer, const std::string& root) {
  std::string message = portable_text(answer.message, root);
  std::erase_if(message, [](unsigned char byte) { return std::isdigit(byte) != 0; });
  const std::string result = answer.value ? to_json(*answer.value) : answer.output.value_or("");
  return fmt::format("{} {} {} {}", to_string(answer.outcome), answer.error_kind, message, portable_text(result, root));
}

std::size_t size_of(const FuzzCase& measured) {
  std::size_t size = 0;
  for (const auto& [path, entry] : measured.tree) size += entry.content.size();
  return size;
}

/// Asks both sides about a case, and tells whether another case gets the same answers.
class Referee {
 public:
  Referee(const OracleOptions& options, const FuzzCase& original)
      : oracle_(options, workspace_), puppet_(oracle_.implementation()) {
    const Scenario scenario = original.to_scenario();
    const PlantedTree tree(workspace_, scenario.tree());
    const Question question{scenario, scenario.queries.front(), tree.root()};
    ours = worker_.answer(Request::from(question));
    puppet = puppet_->ask(question);
    Workspace::check_interrupt();
    our_essence_ = essence_of(ours, tree.root());
    puppet_essence_ = essence_of(puppet, tree.root());
  }

  /// With a mask, answers that differ only in the words of secrets count as the same.
  bool has_same_answers(const FuzzCase& candidate, const SecretMask* mask = nullptr) {
    Workspace::check_interrupt();
    const Scenario scenario = candidate.to_scenario();
    const PlantedTree tree(workspace_, scenario.tree());
    const Question question{scenario, scenario.queries.front(), tree.root()};
    const auto is_same = [&](const Answer& answer, const std::string& wanted) {
      const std::string essence = essence_of(answer, tree.root());
      return mask != nullptr ? mask->applied_to(essence) == mask->applied_to(wanted) : essence == wanted;
    };
    // We are far quicker, and turn most candidates down.
    return is_same(worker_.answer(Request::from(question)), our_essence_) &&
           is_same(puppet_->ask(question), puppet_essence_);
  }

  /// The answers to the original case.
  Answer ours;
  Answer puppet;

 private:
  Workspace workspace_;
  Oracle oracle_;
  std::unique_ptr<Implementation> puppet_;
  Worker worker_;
  std::string our_essence_;
  std::string puppet_essence_;
};

}  // namespace

std::string capture_lookup(const cli::Arguments& arguments, const OracleOptions& oracle_options,
                           const std::function<void(std::size_t, std::size_t)>& on_progress) {
  const SiteLookup site = look_up_on_site(arguments);
  Referee referee(oracle_options, site.copy);
  if (referee.puppet.outcome > Outcome::error) throw IoError("Puppet gave no answer: " + referee.puppet.message);
  if (referee.ours.outcome != site.outcome || referee.ours.error_kind != site.error_kind) {
    throw ArgumentError(
        fmt::format("this lookup depends on an encrypted value, an environment variable or a program, "
                    "which a scenario cannot hold: on the site its outcome is {}{}, and on a copy {}",
                    to_string(site.outcome), site.message.empty() ? "" : " (" + site.message + ')',
                    to_string(referee.ours.outcome)));
  }

  constexpr std::size_t most_attempts = 100'000;
  const std::size_t whole_size = size_of(site.copy);
  const auto is_still_the_case = [&](const FuzzCase& candidate) {
    const bool same = referee.has_same_answers(candidate);
    if (same) on_progress(whole_size - size_of(candidate), whole_size);
    return same;
  };
  const FuzzCase small = shrink(site.copy, is_still_the_case, most_attempts);
  on_progress(whole_size, whole_size);
  const SecretMask mask(site.plain_secrets, small);
  const FuzzCase masked =
      mask.applied_to(small, [&](const FuzzCase& candidate) { return referee.has_same_answers(candidate, &mask); });
  const std::string about =
      fmt::format("A lookup of {}, captured on a real site.", join(cli::LookupRequest::parse(arguments).keys, " or "));
  return scenario_text(masked, about, referee.puppet.outcome);
}

}  // namespace hierax::harness
