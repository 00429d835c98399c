find_package(Threads REQUIRED)
# The programs need only its headers; see lib/src/backends/libcrypto.h. The tests link it, shared.
set(OPENSSL_USE_STATIC_LIBS OFF)
find_package(OpenSSL 1.1 REQUIRED COMPONENTS Crypto)
# Boost.Process is all headers. So is fmt here; see lib/src/support/format_engine.cpp.
find_path(HIERAX_BOOST_INCLUDE_DIR boost/process.hpp REQUIRED)
find_path(HIERAX_FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_path(HIERAX_LIBYAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(HIERAX_LIBYAML yaml REQUIRED)
find_path(HIERAX_LIBONIG_INCLUDE_DIR oniguruma.h REQUIRED)
find_library(HIERAX_LIBONIG onig REQUIRED)
# Debian's Oniguruma has a regcomp and regexec of its own, which do not fit <regex.h>. The C library goes before it, so
# that a program which calls them still gets the right ones. It is named by its file, as g++ moves -lc to the end.
set(HIERAX_ONIGURUMA -l:libc.so.6 ${HIERAX_LIBONIG})

if(HIERAX_BUILD_PROGRAMS)
  find_package(yaml-cpp REQUIRED)
  # Version 0.8 renamed its target.
  set(HIERAX_YAML_CPP "$<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>")
  find_package(nlohmann_json 3.10 REQUIRED)
endif()
if(HIERAX_BUILD_TESTS)
  find_package(GTest REQUIRED)
endif()
if(HIERAX_BUILD_BENCHMARKS)
  find_package(benchmark REQUIRED)
endif()
