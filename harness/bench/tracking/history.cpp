#include "bench/tracking/history.h"

#include <algorithm>
#include <cctype>
#include <ctime>
#include <filesystem>
#include <map>
#include <optional>
#include <tuple>

#include "bench/figures.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::optional<std::time_t> seconds_since_1970(const std::string& date) {
  // The second form is that of older versions of Google Benchmark.
  for (const char* form : {"%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S"}) {
    std::tm fields{};
    if (::strptime(date.c_str(), form, &fields) == nullptr) continue;
    const long offset = fields.tm_gmtoff;
    return ::timegm(&fields) - offset;
  }
  return std::nullopt;
}

void order_runs(std::vector<BenchRun>& runs) {
  // A commit whose own date is not known stands where it was first measured.
  std::map<std::string, std::time_t> first_measured;
  for (const BenchRun& run : runs) {
    const std::optional<std::time_t> date = seconds_since_1970(run.date);
    if (!date && !seconds_since_1970(run.commit.date)) return;
    if (!date || run.commit.hash.empty()) continue;
    std::time_t& first = first_measured.try_emplace(run.commit.hash, *date).first->second;
    first = std::min(first, *date);
  }
  std::ranges::stable_sort(runs, {}, [&](const BenchRun& run) {
    const std::time_t date = seconds_since_1970(run.date).value_or(0);
    const auto first = first_measured.find(run.commit.hash);
    const std::time_t measured = first != first_measured.end() ? first->second : date;
    return std::tuple(seconds_since_1970(run.commit.date).value_or(measured), run.commit.depth, date);
  });
}

/// Such as "2026-01-31-0a1b2c3". The parts come from a user's file, so only harmless characters are kept.
std::string stored_stem(const BenchRun& run) {
  std::string stem = run.date.empty() ? run.label : fmt::format("{}-{}", run.date.substr(0, 10), run.label);
  std::ranges::replace_if(stem, [](unsigned char character) { return std::isalnum(character) == 0; }, '-');
  return stem.substr(0, 80);
}

}  // namespace

void add_to_history(const std::string& store, const std::vector<std::string>& paths) {
  std::vector<std::pair<std::string, std::string>> stems_and_texts;
  for (const std::string& path : paths) {
    const std::string text = os::read_file_or_pipe(path);
    stems_and_texts.emplace_back(stored_stem(parse_bench_run(text, path)), text);
  }
  for (const auto& [stem, text] : stems_and_texts) {
    std::string path = fmt::format("{}/{}.json", store, stem);
    for (int number = 2; os::stamp_of(path).exists() && os::read_file(path) != text; ++number) {
      path = fmt::format("{}/{}_{}.json", store, stem, number);
    }
    os::write_file_atomically(path, text);
  }
}

std::vector<BenchRun> read_history(const std::vector<std::string>& paths) {
  std::vector<BenchRun> runs;
  for (const std::string& path : paths) {
    std::vector<std::string> files{path};
    if (os::stamp_of(path).kind == os::FileStamp::Kind::directory) {
      files.clear();
      for (const auto& entry : std::filesystem::directory_iterator(path)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
      }
      std::ranges::sort(files);
    }
    for (const std::string& file : files) runs.push_back(read_bench_run(file));
  }
  order_runs(runs);
  return runs;
}

std::string history_text(const std::vector<BenchRun>& runs) {
  Table table{{"Run", "Commit", "Committed", "Measured", "Benchmarks", "Build"}};
  for (const BenchRun& run : runs) {
    table.push_back({run.label, run.commit.short_hash(), run.commit.date.substr(0, 10), run.date.substr(0, 10),
                     std::to_string(run.measurements.size()), run.build});
  }
  return text_table(table);
}

}  // namespace hierax::harness
