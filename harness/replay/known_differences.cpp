#include "replay/known_differences.h"

#include <map>

#include "hierax/render.h"
#include "scenario/digest.h"
#include "scenario/document.h"

#include "support/os/file.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

std::map<std::string, KnownDifference> by_id(const std::vector<KnownDifference>& known) {
  std::map<std::string, KnownDifference> entries;
  for (const KnownDifference& difference : known) entries.emplace(difference.id, difference);
  return entries;
}

// YAML holds only UTF-8, so other bytes are listed and compared in Base64.
std::string listable(const std::string& text) {
  return is_valid_utf8(text) ? text : "base64:" + to_base64(text);
}

KnownAnswer known_answer_from(const Answer& given) {
  if (given.outcome == Outcome::found) return {given.outcome, listable(given.output.value_or(""))};
  return {given.outcome, listable(given.message.substr(0, given.message.find('\n')))};
}

bool is_the_known_answer(const Answer& given, const KnownAnswer& known) {
  const KnownAnswer now = known_answer_from(given);
  if (now.outcome != known.outcome) return false;
  return now.text == known.text || (known.outcome == Outcome::error && !known.text.empty() &&
                                    given.message.find(known.text) != std::string::npos);
}

KnownAnswer read_known_answer(const Document& fields) {
  const auto outcome = static_cast<Outcome>(fields.at("outcome").choice({"found", "miss", "error"}));
  if (outcome == Outcome::miss) {
    fields.allow_only({"outcome"});
    return {outcome};
  }
  const std::string_view text_field = outcome == Outcome::found ? "output" : "message";
  fields.allow_only({"outcome", text_field});
  return {outcome, fields.at(text_field).text()};
}

}  // namespace

std::vector<KnownDifference> read_known_differences(const std::string& path) {
  const Document document = Document::read_versioned(os::read_file(path), path, {"format", "differences"}, 2);
  const bool has_answers = document.at("format").text() != "1";
  std::vector<KnownDifference> known;
  for (const Document& entry : document.at("differences").items()) {
    entry.allow_only({"reason", "queries"});
    const std::string reason(trim(entry.at("reason").text()));
    for (const Document& query : has_answers ? entry.at("queries").fields() : entry.at("queries").items()) {
      known.push_back(has_answers ? KnownDifference{query.name(), reason, query.position(), read_known_answer(query)}
                                  : KnownDifference{query.text(), reason, query.position()});
    }
  }
  return known;
}

std::string known_differences_text(const std::vector<KnownDifference>& known) {
  std::map<std::string, Hash> queries_by_reason;
  for (const auto& [id, difference] : by_id(known)) {
    const KnownAnswer& answer = difference.answer.value();
    Hash fields{{"outcome", to_string(answer.outcome)}};
    if (answer.outcome != Outcome::miss)
      fields.set(answer.outcome == Outcome::found ? "output" : "message", answer.text);
    queries_by_reason[difference.reason].set(id, std::move(fields));
  }
  Array differences;
  for (const auto& [reason, queries] : queries_by_reason) {
    differences.emplace_back(Hash{{"reason", reason}, {"queries", queries}});
  }
  return render(Hash{{"format", 2}, {"differences", std::move(differences)}}, RenderFormat::yaml);
}

std::vector<KnownDifference> update_known_differences(const std::vector<KnownDifference>& known,
                                                      const std::vector<Result>& results, bool keep_unasked) {
  std::map<std::string, KnownDifference> earlier = by_id(known);
  std::vector<KnownDifference> updated;
  for (const Result& result : results) {
    // A crash, a stale golden and the like say nothing of whether the difference is still there.
    if (result.verdict != Verdict::mismatch && result.verdict != Verdict::agrees) continue;
    const auto entry = earlier.extract(result.id());
    if (result.verdict == Verdict::agrees || !result.given) continue;
    updated.push_back({.id = result.id(),
                       .reason = entry.empty() ? "Not yet explained." : entry.mapped().reason,
                       .answer = known_answer_from(*result.given)});
  }
  for (const Result& result : results) {
    const auto entry = earlier.extract(result.id());
    if (!entry.empty() && fails(result.verdict)) updated.push_back(entry.mapped());
  }
  for (const auto& [id, difference] : earlier) {
    if (keep_unasked) updated.push_back(difference);
  }
  return updated;
}

std::vector<KnownDifference> apply_known_differences(const std::vector<KnownDifference>& known,
                                                     std::vector<Result>& results) {
  std::map<std::string, KnownDifference> unused = by_id(known);
  for (Result& result : results) {
    const auto entry = unused.extract(result.id());
    if (entry.empty() || result.verdict == Verdict::not_judged) continue;
    const KnownDifference& listed = entry.mapped();
    if (!fails(result.verdict)) {
      result.verdict = Verdict::stale_known_difference;
      result.detail = fmt::format("It does not differ; remove it from {}", listed.position.to_string());
    } else if (result.verdict != Verdict::mismatch) {
      continue;
    } else if (!listed.answer || (result.given && is_the_known_answer(*result.given, *listed.answer))) {
      result.verdict = Verdict::known;
      result.detail = listed.reason;
    } else {
      result.detail = fmt::format("Nor is it the known answer at {}", listed.position.to_string());
    }
  }
  std::vector<KnownDifference> rest;
  rest.reserve(unused.size());
  for (auto& [id, difference] : unused) rest.push_back(std::move(difference));
  return rest;
}

}  // namespace hierax::harness
