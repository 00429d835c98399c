#include "bench/callgrind.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// Turns processor features off for the C library. With ERMS it would copy by `rep movsb`, which Valgrind counts once
// for each byte. The others would make it pick different string routines on different x86-64 processors.
constexpr const char* baseline_processor =
    "glibc.cpu.hwcaps=-ERMS,-FSRM,-AVX,-AVX2,-AVX_Fast_Unaligned_Load,-BMI2,-FMA,-SSSE3,-SSE4_1,-SSE4_2";

/// One file that Callgrind wrote.
struct CallgrindDump {
  std::string command;
  std::string trigger;
  Profile profile;
};

// The format is in "Callgrind Format Specification" of Valgrind's manual. A line of costs is a line number and a count.
CallgrindDump read_dump(const std::filesystem::path& path) {
  CallgrindDump dump;
  std::ifstream stream(path);
  std::string function;
  for (std::string line; std::getline(stream, line);) {
    const auto after = [&](char mark) { return std::string(trim(std::string_view(line).substr(line.find(mark) + 1))); };
    if (line.starts_with("cmd:")) dump.command = after(':');
    if (line.starts_with("desc: Trigger:")) dump.trigger = after(':');
    if (line.starts_with("summary:")) dump.profile.instructions = std::stod(after(':'));
    if (line.starts_with("fn=")) function = short_function_name(after('='));
    if (line.starts_with("calls=")) {
      // The next line has the callee's instructions, which are counted under the callee's own name.
      std::getline(stream, line);
    } else if (!line.empty() && line.front() >= '0' && line.front() <= '9' && line.find(' ') != std::string::npos) {
      dump.profile.functions[function] += std::stod(after(' '));
    }
  }
  return dump;
}

}  // namespace

os::Command under_callgrind(const std::vector<std::string>& words, const std::string& folder) {
  // os::Child starts a shell beside each program, to end its process group. That is not the benchmark's work.
  os::Command command{
      .arguments = {"valgrind", "--tool=callgrind", "--quiet", "--trace-children=yes", "--trace-children-skip=/bin/sh",
                    "--compress-strings=no", "--compress-pos=no", "--separate-recs=1",
                    "--zero-before=benchmark::State::StartKeepRunning()",
                    "--dump-before=benchmark::State::FinishKeepRunning()", "--callgrind-out-file=" + folder + "/%p"},
      .environment = {{"GLIBC_TUNABLES", baseline_processor}},
      .inherit_environment = false};
  command.arguments.insert(command.arguments.end(), words.begin(), words.end());
  return command;
}

Profile read_profile(const std::string& folder, const std::string& program) {
  std::vector<CallgrindDump> dumps;
  for (const auto& file : std::filesystem::directory_iterator(folder)) dumps.push_back(read_dump(file.path()));
  const auto was_requested = [](const CallgrindDump& dump) {
    return dump.trigger.starts_with("Trigger: Client Request");
  };
  const bool marks_its_work = std::ranges::any_of(dumps, was_requested);

  Profile total;
  for (const CallgrindDump& dump : dumps) {
    const bool is_measured = marks_its_work ? was_requested(dump) : dump.trigger.starts_with("Trigger: --dump-before");
    if (!is_measured && dump.command.starts_with(program)) continue;
    total.instructions += dump.profile.instructions;
    for (const auto& [function, count] : dump.profile.functions) total.functions[function] += count;
  }
  if (total.instructions == 0) throw IoError(fmt::format("Callgrind counted nothing in {}", program));
  return total;
}

std::string short_function_name(std::string_view symbol) {
  // Code without a symbol is named by its address, which differs from build to build.
  if (symbol.starts_with("0x")) return "(unnamed)";
  if (symbol.starts_with('(') && symbol.ends_with(')') && symbol.find("::") == std::string_view::npos) {
    return std::string(symbol);
  }
  const std::string full = replace_all(replace_all(symbol, "(anonymous namespace)::", ""), ") const", ")");
  std::string name;
  int depth = 0;
  for (std::size_t index = 0; index < full.size();) {
    const std::string_view rest = std::string_view(full).substr(index);
    std::size_t length = 1;
    if (rest.starts_with("operator()") || rest.starts_with("operator[]")) {
      length = std::string_view("operator()").size();
    } else if (rest.starts_with("operator")) {
      length = std::min(rest.find_first_not_of("<=>-", std::string_view("operator").size()), rest.size());
      // In `operator==<char>`, the '<' opens the template's arguments.
      if (rest.substr(0, length).ends_with('<') && !rest.starts_with("operator<")) --length;
    }
    if (std::string_view("<([").find(rest.front()) != std::string_view::npos) ++depth;
    if (depth == 0) name += rest.substr(0, length);
    if (depth > 0 && std::string_view(">)]").find(rest.front()) != std::string_view::npos) --depth;
    index += length;
  }
  return std::string(trim(name));
}

}  // namespace hierax::harness
