#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <span>

#include "fuzzers/targets.h"
#include "support/text.h"

namespace {

const hierax::fuzzers::Target* chosen_target = nullptr;

}  // namespace

/// Chooses the target by `--target=NAME`. libFuzzer leaves flags with two dashes alone.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  const std::span arguments(*argv, static_cast<std::size_t>(*argc));
  for (const auto& target : hierax::fuzzers::targets) {
    if (std::ranges::count(arguments, fmt::format("--target={}", target.name)) > 0) chosen_target = &target;
  }
  if (chosen_target != nullptr) return 0;

  std::cerr << "hierax-fuzzer: pass --target=NAME. The targets are:";
  for (const auto& target : hierax::fuzzers::targets) std::cerr << ' ' << target.name;
  std::cerr << '\n';
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target->run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
