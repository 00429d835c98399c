#include "capture/capture.h"

#include <algorithm>
#include <cctype>
#include <set>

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

// Each `%{...}`, or the rest of the line where it is not closed.
std::set<std::string> interpolations_in(const FuzzCase& searched) {
  std::set<std::string> found;
  for (const auto& [path, entry] : searched.tree) {
    const std::string& text = entry.content;
    for (std::size_t start = text.find("%{"); start != std::string::npos; start = text.find("%{", start + 1)) {
      found.insert(text.substr(start, text.find_first_of("}\n", start) - start + 1));
    }
  }
  return found;
}

// A file can be written as a readable block of YAML only without them.
FuzzCase without_trailing_spaces(FuzzCase tidied) {
  for (auto& [path, entry] : tidied.tree) {
    if (entry.kind != TreeEntry::Kind::file) continue;
    std::string text;
    for (const std::string& line : split(entry.content, '\n')) {
      if (!trim(line).empty()) text += line.substr(0, line.find_last_not_of(" \r") + 1) + '\n';
    }
    entry.content = std::move(text);
  }
  return tidied;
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
    fails_for_any_key_ = fails_for_any_key(question);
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
           fails_for_any_key(question) == fails_for_any_key_ && is_same(puppet_->ask(question), puppet_essence_);
  }

  /// The answers to the original case.
  Answer ours;
  Answer puppet;

 private:
  // Dropping lines can move a faulty value into lookup_options, where it gives the same error for another reason.
  bool fails_for_any_key(const Question& question) {
    Request request = Request::from(question);
    request.form = Form::call;
    request.function = "lookup";
    request.function_arguments = Hash{{"name", "hierax_no_such_key"}};
    return worker_.answer(request).outcome == Outcome::error;
  }

  Workspace workspace_;
  Oracle oracle_;
  std::unique_ptr<Implementation> puppet_;
  Worker worker_;
  std::string our_essence_;
  std::string puppet_essence_;
  bool fails_for_any_key_ = false;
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
  const std::set<std::string> interpolations = interpolations_in(site.copy);
  const auto is_still_the_case = [&](const FuzzCase& candidate) {
    // An interpolation stays whole or goes whole, so that its author still recognises it.
    const bool same =
        std::ranges::includes(interpolations, interpolations_in(candidate)) && referee.has_same_answers(candidate);
    if (same) on_progress(whole_size - size_of(candidate), whole_size);
    return same;
  };
  FuzzCase small = shrink(site.copy, is_still_the_case, most_attempts);
  if (FuzzCase tidy = without_trailing_spaces(small); referee.has_same_answers(tidy)) small = std::move(tidy);
  on_progress(whole_size, whole_size);
  const SecretMask mask(site.plain_secrets, small);
  const FuzzCase masked =
      mask.applied_to(small, [&](const FuzzCase& candidate) { return referee.has_same_answers(candidate, &mask); });
  const std::string about =
      fmt::format("A lookup of {}, captured on a real site.", join(cli::LookupRequest::parse(arguments).keys, " or "));
  return scenario_text(masked, about, referee.puppet.outcome);
}

}  // namespace hierax::harness
