if(NOT HIERAX_BUILD_PROGRAMS)
  message(FATAL_ERROR "The benchmarks run the programs: set HIERAX_BUILD_PROGRAMS, or unset HIERAX_BUILD_BENCHMARKS")
endif()

add_executable(hierax-benchmarks
  fleets.cpp generator.cpp large.cpp large_site.cpp lookups.cpp main.cpp manifests.cpp parsers.cpp programs.cpp
  scaling.cpp sites.cpp workload.cpp)
target_link_libraries(hierax-benchmarks PRIVATE hierax_fleet hierax_replay benchmark::benchmark)
add_dependencies(hierax-benchmarks hierax_program hierax-conform)
hierax_finish_program(hierax-benchmarks hierax-benchmarks)
hierax_reuse_headers(hierax-benchmarks hierax_headers)

# Instruction counts can be compared only between runs that agree on these two.
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" build)
if(CMAKE_UNITY_BUILD)
  string(APPEND build ", unity batch size ${CMAKE_UNITY_BUILD_BATCH_SIZE}")
endif()
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
  "HIERAX_COMPILER=\"${compiler}\";HIERAX_BUILD=\"${build}\"")

# `hierax-conform bench run` looks for it in its own folder. An installation of only the two programs lacks it.
if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  install(TARGETS hierax-benchmarks OPTIONAL COMPONENT benchmarks)
endif()

# Each benchmark of the gate once, for its check.
add_test(NAME benchmark_answers COMMAND hierax-benchmarks --benchmark_min_time=0 "--benchmark_filter=-^large/|^scale/|5000")
