#include "bench/run_file.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "golden/json.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::string optional_text(const Value& object, std::string_view name) {
  const Value* field = object.as_hash().find(name);
  return field != nullptr ? field->as_string() : "";
}

double amount(const Value& object, std::string_view name) {
  const Value& field = member(object, name);
  const double number = field.is_integer() ? static_cast<double>(field.as_integer())
                        : field.is_float() ? field.as_float()
                                           : -1;
  if (number <= 0 || !std::isfinite(number)) throw ArgumentError(fmt::format("'{}' must be a number above 0", name));
  return number;
}

double seconds_of(const Value& entry) {
  static const std::map<std::string, double> units{{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = units.find(member(entry, "time_unit").as_string());
  if (unit == units.end()) throw ArgumentError("'time_unit' must be ns, us, ms or s");
  return amount(entry, "real_time") * unit->second;
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Where the parts that an error can be about lie in the text, in bytes.
struct PartOffsets {
  std::size_t format = 0;
  std::vector<std::size_t> benchmarks;
};

// nlohmann/json keeps no positions, so they are taken from the stream while it reads.
PartOffsets find_parts(std::string_view text, const std::string& path) {
  using Json = nlohmann::json;
  PartOffsets parts;
  std::istringstream stream{std::string(text)};
  bool in_benchmarks = false;
  const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    using enum Json::parse_event_t;
    const auto offset = static_cast<std::size_t>(stream.tellg()) - 1;
    if (event == key && depth == 1) in_benchmarks = parsed == "benchmarks";
    if (event == key && parsed == "hierax_format") parts.format = offset;
    if (in_benchmarks && depth == 2 && event != object_end && event != array_end) parts.benchmarks.push_back(offset);
    return true;
  };
  try {
    std::ignore = Json::parse(stream, note);
  } catch (const Json::parse_error& error) {
    throw ConfigError("this is not valid JSON", {path, line_at(text, error.byte - 1)});
  } catch (const Json::out_of_range&) {
    throw ConfigError("a number is too large", {path, line_at(text, static_cast<std::size_t>(stream.tellg()))});
  }
  return parts;
}

void read_context(const Value& context, const Position& format_position, BenchRun& run) {
  const Value* format = context.as_hash().find("hierax_format");
  if (format != nullptr && *format != run_format) {
    throw ConfigError(fmt::format("this run has format {}, but this hierax-conform reads format {}; a newer format "
                                  "needs a newer hierax-conform",
                                  to_json(*format), run_format),
                      format_position);
  }
  run.label = optional_text(context, "label");
  run.build = trim(fmt::format("{} {}", optional_text(context, "compiler"), optional_text(context, "build")));
}

void add_repetition(const Value& entry, Measurement& measurement) {
  measurement.seconds.push_back(seconds_of(entry));
  if (entry.as_hash().contains("instructions")) measurement.instructions = amount(entry, "instructions");
  if (entry.as_hash().contains("peak_memory")) {
    measurement.peak_memory = std::max(measurement.peak_memory.value_or(0), amount(entry, "peak_memory"));
  }
}

// A benchmark that failed has no measurement, and so counts as vanished.
bool is_repetition(const Value& entry) {
  const Value* failed = entry.as_hash().find("error_occurred");
  return optional_text(entry, "run_type") != "aggregate" && (failed == nullptr || !failed->is_truthy());
}

}  // namespace

const Measurement* BenchRun::find(const std::string& name) const {
  const auto found = std::ranges::find(measurements, name, &Measurement::name);
  return found != measurements.end() ? &*found : nullptr;
}

BenchRun read_bench_run(const std::string& path) {
  return parse_bench_run(os::read_file_or_pipe(path), path);
}

BenchRun parse_bench_run(std::string_view text, const std::string& path) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const PartOffsets parts = find_parts(text, path);

  BenchRun run;
  std::size_t offset = 0;
  try {
    const Value json = parse_json(text);
    if (const Value* context = json.as_hash().find("context"))
      read_context(*context, {path, line_at(text, parts.format)}, run);
    std::map<std::string, std::size_t> positions;
    std::size_t index = 0;
    for (const Value& entry : member(json, "benchmarks").as_array()) {
      offset = parts.benchmarks.at(index++);
      if (!is_repetition(entry)) continue;
      const auto [place, is_new] = positions.emplace(member(entry, "name").as_string(), positions.size());
      if (is_new) run.measurements.push_back({place->first});
      add_repetition(entry, run.measurements[place->second]);
    }
  } catch (const ArgumentError& error) {
    throw ConfigError(fmt::format("this is not a benchmark run: {}", error.what()), {path, line_at(text, offset)});
  }
  if (run.measurements.empty()) throw ConfigError("this run has no benchmarks", {path});
  if (run.label.empty()) run.label = std::filesystem::path(path).stem();
  return run;
}

}  // namespace hierax::harness
