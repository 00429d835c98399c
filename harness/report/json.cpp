#include "golden/json.h"

#include "report/reports.h"

namespace hierax::harness {
namespace {

Hash tally_json(const Tally& tally) {
  return {{"passed", tally.passed}, {"failed", tally.failed}, {"skipped", tally.skipped}};
}

Hash result_json(const Result& result) {
  Hash fields{{"id", result.id()},
              {"verdict", to_string(result.verdict)},
              {"failed", fails(result.verdict)},
              {"file", result.position.path},
              {"line", result.position.line}};
  if (!result.deviation.empty()) fields.set("deviation", result.deviation);
  if (result.puppet) fields.set("puppet", answer_to_json(*result.puppet));
  if (result.given) fields.set("ours", answer_to_json(*result.given));
  if (!result.detail.empty()) fields.set("detail", result.detail);
  if (!result.command.empty()) fields.set("command", result.command);
  return fields;
}

}  // namespace

std::string json_report(const Report& report) {
  Hash json{{"format", 1}, {"subject", report.subject}, {"puppet", report.puppet_version}};
  for (const auto& [name, count] : tally_json(Tally::of(report.results))) json.set(name, count);
  Hash areas;
  for (const auto& [area, tally] : report.areas()) areas.set(area, tally_json(tally));
  json.set("areas", std::move(areas));
  Array results;
  for (const Result& result : report.results) results.emplace_back(result_json(result));
  json.set("results", std::move(results));
  return to_indented_json(json, 2) + '\n';
}

}  // namespace hierax::harness
