#include "bench/run_file.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "golden/json.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

/// The text of a field. A program may put any JSON in the context, so another type counts as no text.
std::string optional_text(const Value& object, std::string_view name) {
  const Value* field = object.as_hash().find(name);
  return field != nullptr && field->is_string() ? field->as_string() : "";
}

bool is_set(const Value& object, std::string_view name) {
  const Value* field = object.as_hash().find(name);
  return field != nullptr && field->is_truthy();
}

double amount(const Value& object, std::string_view name) {
  const Value& field = member(object, name);
  const double number = field.is_integer() ? static_cast<double>(field.as_integer())
                        : field.is_float() ? field.as_float()
                                           : -1;
  if (number < 0) throw ArgumentError(fmt::format("'{}' must be a number that is not negative", name));
  return number;
}

/// A counter that is NaN or 0 measured nothing.
std::optional<double> counter(const Value& entry, std::string_view name) {
  if (!is_set(entry, name) || amount(entry, name) == 0) return std::nullopt;
  return amount(entry, name);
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
  run.commit = {optional_text(context, "commit"), optional_text(context, "commit_date")};
  const Value* depth = context.as_hash().find("commit_depth");
  if (depth != nullptr && depth->is_integer()) run.commit.depth = depth->as_integer();
  run.commit.is_dirty = is_set(context, "dirty");
  run.date = optional_text(context, "date");
  run.program_digest = optional_text(context, "program_sha256");
}

void add_repetition(const Value& entry, Measurement& measurement) {
  measurement.seconds.push_back(seconds_of(entry));
  if (const std::optional<double> count = counter(entry, "instructions")) measurement.instructions = count;
  measurement.peak_memory = std::max(measurement.peak_memory, counter(entry, "peak_memory"));
  const Value* functions = entry.as_hash().find("functions");
  if (functions == nullptr || !functions->is_hash() || !measurement.functions.empty()) return;
  for (const auto& [name, count] : functions->as_hash()) {
    measurement.functions[name.as_string()] = amount(*functions, name.as_string());
  }
}

/// The benchmark that an entry measures, or "" if it measures none. One that failed or was skipped so counts as
/// vanished. A file may hold aggregates alone, and the median then stands for the repetitions.
std::string measured_name(const Value& entry, const std::map<std::string, std::size_t>& seen) {
  if (is_set(entry, "error_occurred") || is_set(entry, "skipped")) return "";
  if (optional_text(entry, "run_type") != "aggregate") return member(entry, "name").as_string();
  const std::string name = optional_text(entry, "run_name");
  return optional_text(entry, "aggregate_name") == "median" && !seen.contains(name) ? name : "";
}

}  // namespace

const Measurement* BenchRun::find(const std::string& name) const {
  const auto found = std::ranges::find(measurements, name, &Measurement::name);
  return found != measurements.end() ? &*found : nullptr;
}

void BenchRun::select(const std::string& filter) {
  const bool leaves_out = filter.starts_with('-');
  try {
    const std::regex pattern(filter.substr(leaves_out ? 1 : 0));
    std::erase_if(measurements,
                  [&](const Measurement& each) { return std::regex_search(each.name, pattern) == leaves_out; });
  } catch (const std::regex_error&) {
    throw ArgumentError(fmt::format("the filter '{}' is not a regular expression", filter));
  }
}

std::string with_finite_numbers(std::string_view text) {
  constexpr std::array<std::string_view, 8> words{"NaN", "-NaN", "Infinity", "-Infinity", "nan", "-nan", "inf", "-inf"};
  std::string result;
  bool in_string = false;
  while (!text.empty()) {
    const auto starts_here = [&](std::string_view word) { return text.starts_with(word); };
    if (const auto* word = in_string ? words.end() : std::ranges::find_if(words, starts_here); word != words.end()) {
      result += "null";
      text.remove_prefix(word->size());
      continue;
    }
    if (text.front() == '"') in_string = !in_string;
    const std::string_view piece = text.substr(0, text.front() == '\\' ? 2 : 1);
    result += piece;
    text.remove_prefix(piece.size());
  }
  return result;
}

BenchRun read_bench_run(const std::string& path) {
  return parse_bench_run(os::read_file_or_pipe(path), path);
}

BenchRun parse_bench_run(std::string_view text, const std::string& path) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::string finite = with_finite_numbers(text);
  text = finite;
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
      const std::string name = measured_name(entry, positions);
      if (name.empty()) continue;
      const auto [place, is_new] = positions.emplace(name, positions.size());
      if (is_new) run.measurements.push_back({place->first});
      add_repetition(entry, run.measurements[place->second]);
    }
  } catch (const ArgumentError& error) {
    throw ConfigError(fmt::format("this is not a benchmark run: {}", error.what()), {path, line_at(text, offset)});
  }
  if (parts.benchmarks.empty()) throw ConfigError("this run has no benchmarks", {path});
  if (run.label.empty()) run.label = run.commit.short_hash() + (run.commit.is_dirty ? "+" : "");
  if (run.label.empty()) run.label = std::filesystem::path(path).stem();
  return run;
}

}  // namespace hierax::harness
