#include <benchmark/benchmark.h>

#include <exception>
#include <iostream>

#include "workload.h"

int main(int argc, char** argv) {
  using namespace hierax::benchmarks;
  add_lookups();
  add_parsers();
  add_fleets();
  add_programs();

  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", HIERAX_COMPILER);
  benchmark::AddCustomContext("build", HIERAX_BUILD);
  try {
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << "hierax-benchmarks: " << error.what() << '\n';
    return 2;
  }
}
