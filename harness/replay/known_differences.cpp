#include "replay/known_differences.h"

#include <map>

#include "scenario/document.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {

std::vector<KnownDifference> read_known_differences(const std::string& path) {
  const Document document = Document::read_versioned(os::read_file(path), path, {"format", "differences"});
  std::vector<KnownDifference> known;
  for (const Document& entry : document.at("differences").items()) {
    entry.allow_only({"reason", "queries"});
    for (const Document& query : entry.at("queries").items()) {
      known.push_back({query.text(), std::string(trim(entry.at("reason").text())), query.position()});
    }
  }
  return known;
}

std::vector<KnownDifference> apply_known_differences(const std::vector<KnownDifference>& known,
                                                     std::vector<Result>& results) {
  std::map<std::string, KnownDifference> unused;
  for (const KnownDifference& difference : known) unused.emplace(difference.id, difference);
  for (Result& result : results) {
    const auto entry = unused.extract(result.id());
    if (entry.empty()) continue;
    if (result.verdict == Verdict::mismatch) {
      result.verdict = Verdict::known;
      result.detail = entry.mapped().reason;
    } else if (!fails(result.verdict)) {
      result.verdict = Verdict::stale_known_difference;
      result.detail = fmt::format("It does not differ; remove it from {}", entry.mapped().position.to_string());
    }
  }
  std::vector<KnownDifference> rest;
  rest.reserve(unused.size());
  for (auto& [id, difference] : unused) rest.push_back(std::move(difference));
  return rest;
}

}  // namespace hierax::harness
