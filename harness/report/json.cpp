#include "golden/json.h"

#include <algorithm>
#include <set>

#include "report/reports.h"
#include "scenario/document.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

Hash tally_json(const Tally& tally) {
  return {
      {"passed", tally.passed}, {"failed", tally.failed}, {"skipped", tally.skipped}, {"not_judged", tally.not_judged}};
}

Hash result_json(const Result& result) {
  Hash fields{{"id", result.id()},
              {"verdict", to_string(result.verdict)},
              {"failed", fails(result.verdict)},
              {"file", result.position.path},
              {"line", result.position.line}};
  if (!result.node.empty()) fields.set("node", result.node);
  if (result.key) fields.set("key", *result.key);
  if (!result.deviation.empty()) fields.set("deviation", result.deviation);
  if (result.puppet) fields.set("puppet", answer_to_json(*result.puppet));
  if (result.given) fields.set("ours", answer_to_json(*result.given));
  if (!result.detail.empty()) fields.set("detail", result.detail);
  if (!result.command.empty()) fields.set("command", result.command);
  return fields;
}

Result result_from_json(const Value& json) {
  const Hash& fields = json.as_hash();
  const auto text = [&](const char* name) { return fields.contains(name) ? member(json, name).as_string() : ""; };
  const std::string& id = member(json, "id").as_string();
  const std::size_t colon = std::min(id.find(':'), id.size());
  Result result{.verdict = parse_verdict(member(json, "verdict").as_string()),
                .scenario = id.substr(0, colon),
                .query = id.substr(std::min(colon + 1, id.size())),
                .position = {text("file"), static_cast<int>(member(json, "line").as_integer())},
                .deviation = text("deviation"),
                .detail = text("detail"),
                .command = text("command"),
                .node = text("node")};
  if (const Value* key = fields.find("key")) result.key = key->as_string();
  if (const Value* answer = fields.find("puppet")) result.puppet = answer_from_json(*answer);
  if (const Value* answer = fields.find("ours")) result.given = answer_from_json(*answer);
  return result;
}

Report read_json_report(const std::string& path) {
  try {
    const Value json = parse_json(os::read_file(path, {.file_size = 1U << 30U}));
    check_format(to_json(member(json, "format")), {path});
    Report report{.subject = member(json, "subject").as_string(), .puppet_version = member(json, "puppet").as_string()};
    if (const Value* shard = json.as_hash().find("shard")) report.shard = cli::Shard::parse(shard->as_string());
    for (const Value& result : member(json, "results").as_array()) report.results.push_back(result_from_json(result));
    return report;
  } catch (const ArgumentError& error) {
    throw ConfigError(fmt::format("this is not a report of 'replay' ({})", error.what()), {path});
  }
}

}  // namespace

std::string json_report(const Report& report) {
  Hash json{{"format", 1}, {"subject", report.subject}, {"puppet", report.puppet_version}};
  if (report.shard.count != 1) json.set("shard", fmt::format("{}/{}", report.shard.index, report.shard.count));
  for (const auto& [name, count] : tally_json(Tally::of(report.results))) json.set(name, count);
  Hash areas;
  for (const auto& [area, tally] : report.areas()) areas.set(area, tally_json(tally));
  json.set("areas", std::move(areas));
  Array results;
  for (const Result& result : report.results) results.emplace_back(result_json(result));
  json.set("results", std::move(results));
  return to_indented_json(json, 2) + '\n';
}

Report merge_json_reports(const std::vector<std::string>& paths) {
  Report whole;
  std::uint64_t shard_count = 0;
  std::set<std::uint64_t> shards;
  for (const std::string& path : paths) {
    Report part = read_json_report(path);
    if (shards.empty()) {
      whole.subject = part.subject;
      whole.puppet_version = part.puppet_version;
      shard_count = part.shard.count;
    }
    if (part.subject != whole.subject || part.puppet_version != whole.puppet_version ||
        part.shard.count != shard_count) {
      throw ConfigError(fmt::format("this report is of another run than {}", paths.front()), {path});
    }
    if (!shards.insert(part.shard.index).second) {
      throw ConfigError(fmt::format("shard {}/{} is given twice", part.shard.index, shard_count), {path});
    }
    std::ranges::move(part.results, std::back_inserter(whole.results));
  }
  std::ranges::stable_sort(whole.results, {}, [](const Result& result) {
    return std::tie(result.scenario, result.position.line, result.node);
  });
  if (shards.size() != shard_count || whole.results.empty()) {
    std::uint64_t missing = 1;
    while (shards.contains(missing)) ++missing;
    whole.results.push_back(
        {.verdict = Verdict::empty_selection,
         .scenario = "(all)",
         .position = {paths.front()},
         .detail = shards.size() == shard_count
                       ? "The reports have no results."
                       : fmt::format("The report of shard {}/{} is missing.", missing, shard_count)});
  }
  return whole;
}

}  // namespace hierax::harness
