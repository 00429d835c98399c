#include "bench/callgrind.h"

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

struct DumpHeader {
  std::string command;
  bool was_requested = false;
  std::uint64_t instructions = 0;
};

DumpHeader read_dump_header(const std::filesystem::path& path) {
  DumpHeader header;
  std::ifstream stream(path);
  for (std::string field; stream >> field;) {
    if (field == "summary:") {
      stream >> header.instructions;
      break;
    }
    std::string content;
    std::getline(stream, content);
    if (field == "cmd:") header.command = trim(content);
    if (field == "desc:" && trim(content).starts_with("Trigger: Client Request")) header.was_requested = true;
  }
  return header;
}

}  // namespace

os::Command under_callgrind(const std::vector<std::string>& words, const std::string& folder) {
  // os::Child starts a shell beside each program, to end its process group. That is not the benchmark's work.
  os::Command command{.arguments = {"valgrind", "--tool=callgrind", "--quiet", "--trace-children=yes",
                                    "--trace-children-skip=/bin/sh", "--callgrind-out-file=" + folder + "/%p"},
                      .environment = {{"GLIBC_TUNABLES", baseline_processor}},
                      .inherit_environment = false};
  command.arguments.insert(command.arguments.end(), words.begin(), words.end());
  return command;
}

std::uint64_t counted_instructions(const std::string& folder, const std::string& program) {
  std::uint64_t total = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const DumpHeader header = read_dump_header(file.path());
    if (header.was_requested || !header.command.starts_with(program)) total += header.instructions;
  }
  if (total == 0) throw IoError(fmt::format("Callgrind counted nothing in {}", program));
  return total;
}

}  // namespace hierax::harness
