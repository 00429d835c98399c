#include <benchmark/benchmark.h>

#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "large_site.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

int generate_input(const std::vector<std::string>& words) {
  if (words.size() != 2 || (words[0] != "site" && words[0] != "export")) {
    throw std::runtime_error("usage: hierax-benchmarks generate site DIR | generate export FILE");
  }
  words[0] == "site" ? large::write_site(words[1]) : large::write_export(words[1]);
  return 0;
}

int run_suite(int argc, char** argv) {
  add_lookups();
  add_parsers();
  add_manifests();
  add_fleets();
  add_programs();
  add_large_inputs();
  add_scaling();

  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", HIERAX_COMPILER);
  benchmark::AddCustomContext("build", HIERAX_BUILD);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}

}  // namespace
}  // namespace hierax::benchmarks

int main(int argc, char** argv) {
  using namespace hierax::benchmarks;
  try {
    const bool generates = argc > 1 && std::string(argv[1]) == "generate";
    return generates ? generate_input({argv + 2, argv + argc}) : run_suite(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hierax-benchmarks: " << error.what() << '\n';
    return 2;
  }
}
