hierax_add_component(hierax_fuzz_targets
  SOURCES entry.cpp glob.cpp hcl.cpp hocon.cpp interpolation.cpp json.cpp manifest.cpp regex.cpp type.cpp yaml.cpp
  USES hierax_inputs hierax_manifests)

if(HIERAX_BUILD_TESTS)
  hierax_add_test(corpus_test SOURCES corpus_test.cpp USES hierax_fuzz_targets)
endif()

# scripts/fuzz-parsers sets the compiler, and the flags that instrument the whole library.
if(HIERAX_BUILD_FUZZERS)
  add_executable(hierax-fuzzer $<TARGET_OBJECTS:hierax_fuzz_targets>)
  target_link_libraries(hierax-fuzzer PRIVATE hierax_fuzz_targets)
  target_link_options(hierax-fuzzer PRIVATE -fsanitize=fuzzer)
  hierax_finish_program(hierax-fuzzer hierax-fuzzer)
endif()
