#include "bench/callgrind.h"

#include <filesystem>
#include <fstream>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// Without ERMS, because Valgrind counts `rep movsb` once for each byte. Without the rest, so that the C library picks
// the same string routines on every x86-64 processor.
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
  // Each child has a shell that only guards its process group.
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
